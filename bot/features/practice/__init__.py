"""What members learn from a list: private practice, and the teacher's report."""
