# yaml-language-server: $schema=../build/generated/starter/definition.schema.json
game: starter
level: ../levels/level.yaml
