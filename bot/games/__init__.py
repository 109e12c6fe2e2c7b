"""Rules, solvers and readers. No Discord, no SQL, no clock, no global randomness."""
