"""The dictionary, and each server's own words and bans."""
