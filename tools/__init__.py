"""Development tools: the word-list builder, the benchmark and the screenshots."""
