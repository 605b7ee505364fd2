"""From files to trees of located nodes."""
