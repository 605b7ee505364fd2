"""From a faultless model to text, and from text to files."""
