"""The baseline page: one button and one number, under the same Streamlit settings."""

import streamlit as st

st.session_state.count = st.session_state.get("count", 0) + st.button("Roll")
st.markdown(f"Count {st.session_state.count}")
