"""From what a manager sent to words and clues. It runs in a worker.

Every source becomes tables, and `Choices` say what they mean. `manual.py` knows the sources whose
choices are certain. For any other, `proposal.py` fills in what its owner has not chosen yet.
"""
