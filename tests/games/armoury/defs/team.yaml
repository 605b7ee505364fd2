enum: Team
doc: Whose side something is on.
values: [red, blue, default]
