format: 1
title: Untitled
system: sorcerer
hero: bobby                 # or `any`, to let players bring their own
start: shop                 # the first scene

cast:
  broker: {name: the pawnbroker, pronoun: he, stamina: 2, will: 4}

scenes:
  shop:
    text: |                 # under a |, write anything; a blank line starts a paragraph
      Your grandmother's watch is in the window, running backwards. The pawnbroker
      wants nine hundred for it. His licence, framed behind him, ran out in March.
    contest:
      against: broker
      approaches:           # the options; each says what is rolled
        haggle:
          label: Beat him down
          roll: will vs will
          tags: [persuasion]    # Prices and demons' abilities key on tags
          examples: [I offer him fifty, I tell him it is broken]
        snatch:
          label: Grab it and run
          roll: stamina vs stamina
          tags: [athletic, escape]
          examples: [I snatch the watch, I take it and bolt]
      angles:               # ideas that earn dice; plant each one in the text
        licence:
          kind: clever
          approach: haggle
          about: Bring up his expired licence.
          examples: [I point at the licence, I threaten to call the inspector]
          text: He turns the frame to the wall.
      win: home
      lose: street          # losing should lead somewhere as good as winning

  home:
    text: That night it reaches zero, and someone knocks.
    ending: Wound Down

  street:
    text: He winds it out of spite. Through the window, you watch him get younger.
    ending: His Problem Now
