"""Our own solutions, for the parts that the library gets wrong on some real inputs."""
