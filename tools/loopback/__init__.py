"""A stand-in for Discord on 127.0.0.1, with real HTTP and a real websocket."""
