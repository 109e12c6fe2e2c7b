"""`make bench`: Récré beside a peer and a floor. The method is in docs/performance.md."""
