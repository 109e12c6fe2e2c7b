"""All that talks to Discord. A Reply becomes a message here."""
