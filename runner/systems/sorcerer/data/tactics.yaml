# Tactics that suit any fight, with ways to type them. Each pays once a scene.
attack:
  Fight dirty: [I knee him in the groin, I knee him in the nuts, I jab a thumb in her eye, I bite his hand]
  Sell a feint: [I feint left and strike right, I pretend to give up and then hit him, I fake a stumble to draw her in]
  Take away their footing: [I sweep his legs, I trip her as she lunges, I kick the back of his knee]
any:
  Spoil their view: [I throw my jacket over his head, I fling dirt in her eyes]
  Put something between you and them: [I take cover behind the furniture, I use him as a shield against the other one]
