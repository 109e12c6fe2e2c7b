"""`!solve`: the solver's hunt, explained."""
