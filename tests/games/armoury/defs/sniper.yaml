actor: Sniper
extends: Gunner
props: {range: 90, weapon: rifle}
