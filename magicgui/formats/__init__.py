"""Grids from and to text and workbooks."""
