format: 1
commands:
  - {step: 20, do: setVelocity, actor: weight, velocity: [1, 5, 0]}
  - {step: 90, do: teleport, actor: weight, position: [-4, 2, 0], yaw: 0}
  - {step: 100, do: spawn, actor: {class: Crate, name: spare, position: [0, 1, 4]}}
  - {step: 110, do: setProps, actor: spare, props: {splinters: 1}}
  - {step: 120, do: attach, actor: flag, parent: spare, offset: [0, 2, 0]}
  - {step: 140, do: detach, actor: flag}
  - {step: 150, do: damage, actor: spare, amount: 25, type: axe}
  - {step: 200, do: signal, actor: shelf, signal: enable}
  - {step: 210, do: destroy, actor: weight}
  - {step: 240, do: unloadLevel}
  - {step: 241, do: loadLevel, level: garden.json}
  - {step: 300, do: destroy, actor: hive}
