actor: Rock
props: {grain: 0}
