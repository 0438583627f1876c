format: 1
title: Plain menus
system: sorcerer
hero: bobby
start: menu_lobby
cast:
  foe:
    name: the opposition
    stamina: 3
    will: 3
    cover: 3
scenes:
  menu_lobby:
    text: The lobby smells of wet carpet. A clerk is losing to a crossword.
    choices:
    - id: wait
      say: Wait for a chance at the register
      go: end
    - id: escape
      say: Go round to the fire escape
      go: end
    - id: clerk
      say: Talk to the clerk
      go: end
    - id: leave
      say: Give up and go home
      go: end
  menu_morning:
    text: Morning. The van is out of petrol and Dana has not called.
    choices:
    - id: call
      say: Phone Dana
      go: end
    - id: feed
      say: Feed your demon
      go: end
    - id: sleep
      say: Sleep until noon
      go: end
    - id: club
      say: Walk to the club
      go: end
    - id: papers
      say: Read the papers
      go: end
  menu_door:
    text: The door of 412 is ajar. Somebody inside is running a bath.
    choices:
    - id: knock
      say: Knock
      go: end
    - id: enter
      say: Go in quietly
      go: end
    - id: listen
      say: Listen at the door
      go: end
    - id: demon
      say: Send Regin in first
      go: end
  menu_offer:
    text: She slides the contract across the table and uncaps a pen.
    choices:
    - id: sign
      say: Sign it
      go: end
    - id: refuse
      say: Refuse
      go: end
    - id: read
      say: Look at the small print
      go: end
    - id: time
      say: Ask for a day to think
      go: end
  menu_fork:
    text: The road forks at a gibbet. It will be dark in an hour.
    choices:
    - id: forest
      say: Take the left path, through the forest
      go: end
    - id: river
      say: Take the right path, along the river
      go: end
    - id: camp
      say: Make camp here
      go: end
    - id: body
      say: Search the hanged man
      go: end
  menu_after:
    text: He is down and breathing. Sirens, a few streets off.
    choices:
    - id: kill
      say: Let Regin finish him
      go: end
    - id: spare
      say: Call him an ambulance
      go: end
    - id: question
      say: Ask who sent him
      go: end
    - id: run
      say: Leave before the police come
      go: end
  menu_party:
    text: The party has thinned to three people and a bowl of olives.
    choices:
    - id: mara
      say: Talk to Mara
      go: end
    - id: otto
      say: Talk to Otto
      go: end
    - id: host
      say: Talk to the host
      go: end
    - id: upstairs
      say: Slip upstairs
      go: end
    - id: drink
      say: Get another drink
      go: end
  menu_shop:
    text: The pawnbroker lays three things on the felt.
    choices:
    - id: knife
      say: Buy the silver knife
      go: end
    - id: book
      say: Buy the water-stained book
      go: end
    - id: sell
      say: Sell your guitar
      go: end
    - id: rob
      say: Rob him
      go: end
    - id: go
      say: Leave the shop
      go: end
  menu_cell:
    text: The cell has a cot, a bucket and a barred window. The guard is humming.
    choices:
    - id: bars
      say: Test the bars
      go: end
    - id: guard
      say: Call the guard over
      go: end
    - id: summon
      say: Begin a summoning
      go: end
    - id: pray
      say: Pray
      go: end
    - id: nothing
      say: Do nothing
      go: end
  menu_truth:
    text: '"Where were you last night?" your sister asks.'
    choices:
    - id: truth
      say: Tell her the truth
      go: end
    - id: lie
      say: Lie
      go: end
    - id: subject
      say: Change the subject
      go: end
    - id: show
      say: Show her the demon
      go: end
  end:
    text: It is over.
    ending: The End
