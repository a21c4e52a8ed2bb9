"""Where the eight 3×3 squares come from, in four chapters."""
