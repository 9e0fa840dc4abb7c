"""What every lesson is made of."""
