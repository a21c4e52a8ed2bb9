"""Worksheets and lessons as single web pages. resources/web/ has their scripts and styles."""
