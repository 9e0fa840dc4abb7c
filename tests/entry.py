"""AppTest cannot see inside `st.App`, so it runs the app's `main` from here."""

from app import main

main()
