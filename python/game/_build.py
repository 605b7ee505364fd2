"""What the build knows. It writes this file anew for each game."""

SOURCE_LEVELS: str = ""
