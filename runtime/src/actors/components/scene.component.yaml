component: scene
doc: A place to which other components can be attached.
uses: [placement]
