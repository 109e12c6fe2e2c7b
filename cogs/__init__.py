"""What a member can say or click. Each cog reads, calls one thing, and answers."""
