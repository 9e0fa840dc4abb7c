"""The type of Streamlit's containers."""

from streamlit.delta_generator import DeltaGenerator

# `streamlit.typing` has no name for it. Pinned by test_a_container_has_the_type_that_we_name.
Container = DeltaGenerator
