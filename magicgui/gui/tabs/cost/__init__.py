"""The Forming cost tab: the least change that makes a grid magic."""
