"""Whatever is explained to a class, as frames. `frame.py` and `explanation.py` come first."""
