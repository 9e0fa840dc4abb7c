"""A baseline for `scripts.py`: Streamlit, with Starlette's own middleware to gzip its scripts."""

import streamlit as st
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware

app = st.App("bare.py", middleware=[Middleware(GZipMiddleware, compresslevel=6)])
