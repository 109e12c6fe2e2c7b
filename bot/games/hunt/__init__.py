"""The bomb hunt."""
