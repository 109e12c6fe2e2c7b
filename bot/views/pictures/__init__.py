"""Small palette pictures, drawn with Pillow."""
