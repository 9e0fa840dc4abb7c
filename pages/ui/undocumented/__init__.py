"""All that leans on undocumented parts of Streamlit, Plotly or asyncio: Python, scripts and CSS.

Each item gives its reason, and names the test that fails if the library changes under it.
tests/pages/ui/undocumented/test_boundary.py fails if such a use appears anywhere else.

Three options in `.streamlit/config.toml` are undocumented too, and can be nowhere else:
`global.maxCachedMessageAge`, `logger.hideWelcomeMessage` and `runner.postScriptGC`.
Pinned by test_streamlit_still_has_every_option_that_we_set.
"""
