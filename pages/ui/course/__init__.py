"""What lessons are made of, and the notebook and teacher's pack that come from them."""
