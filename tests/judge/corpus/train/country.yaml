# Training scenes for the judge. The lines in country.jsonl are model-written and model-labelled.
format: 1
title: Country scenes for the judge
system: sorcerer
hero: bobby
start: country_barn
cast:
  country_barn_foe:
    name: a walking scarecrow
    stamina: 3
    will: 3
    cover: 3
  country_ferry_foe:
    name: the demon that works the ferry
    stamina: 3
    will: 3
    cover: 3
  country_fair_foe:
    name: a pickpocket with your binding ring
    stamina: 3
    will: 3
    cover: 3
  country_pass_foe:
    name: a driverless hearse
    stamina: 3
    will: 3
    cover: 3
  country_dinner_foe:
    name: Lady Orrell, head of the coven
    stamina: 3
    will: 3
    cover: 3
  country_bout_foe:
    name: Madame Sato, the sabre champion
    stamina: 3
    will: 3
    cover: 3
  country_well_foe:
    name: the thing in the farm well
    stamina: 3
    will: 3
    cover: 3
  country_post_foe:
    name: Mrs Abara, the postmistress
    stamina: 3
    will: 3
    cover: 3
  country_trawler_foe:
    name: the abandoned trawler Patience
    stamina: 3
    will: 3
    cover: 3
  country_tent_foe:
    name: your own demon, the axe Widow
    stamina: 3
    will: 3
    cover: 3
scenes:
  country_barn:
    text: |
      The scarecrow has come in off the barley with a sickle, and it is between you and the barn
      door. One seam down its back has worked loose and trails twine. A half-ton bale hangs from the
      hoist above it, held by a rope on a cleat. The farmer left the threshing machine running, its
      hopper open. Pinned inside the scarecrow's hat is a paper signed by whoever woke it.
    contest:
      against: country_barn_foe
      approaches:
        fight:
          label: Fight it
          roll: will vs will
          examples:
          - I hit the scarecrow
          - I wrestle the sickle away
          - I knock it down
        banish:
          label: Drive the spirit out
          roll: will vs will
          examples:
          - I recite the banishing
          - I command the spirit to leave
        flee:
          label: Get out of the barn
          roll: will vs will
          examples:
          - I run for the door
          - I dodge past it
      angles:
        seam:
          kind: clever
          about: Unravel it by the loose seam.
          examples:
          - I pull the twine on its back
          - I rip open the loose seam
        bale:
          kind: tactic
          about: Drop the hanging bale on it.
          approach: fight
          examples:
          - I untie the rope from the cleat
          - I drop the bale on it
          - I release the hoist
        thresher:
          kind: stupid
          about: Get into the running thresher.
          examples:
          - I climb into the threshing machine
          - I hide in the hopper
        paper:
          kind: plot
          about: Get the paper that says who woke it.
          examples:
          - I grab the paper from its hat
          - I read the signature
      win: country_ferry
      lose: country_ferry
  country_ferry:
    text: |
      The chain ferry stops in midstream and the thing at the winch names its fare, which is one
      year of your life. A painted tariff behind it still says FOOT PASSENGERS 2d, by order, in
      perpetuity. It keeps sniffing at the tobacco pouch in your coat. It carried your sister over
      last night and knows where she went ashore. It would also accept a blank ticket, signed, to be
      filled in later.
    contest:
      against: country_ferry_foe
      approaches:
        haggle:
          label: Beat the price down
          roll: will vs will
          examples:
          - I make a counteroffer
          - I haggle over the fare
          - I offer it a month instead
        command:
          label: Order it to cross
          roll: will vs will
          examples:
          - I command it to take me across
          - I force it to obey
      angles:
        tariff:
          kind: clever
          about: Hold it to the posted fare.
          examples:
          - I point at the tariff
          - I pay the twopence on the sign
          - I insist on the posted price
        tobacco:
          kind: tactic
          about: Tempt it with your tobacco.
          examples:
          - I offer it my tobacco
          - I hand over the pouch
        sister:
          kind: plot
          about: Ask where your sister landed.
          examples:
          - I ask where my sister went
          - I make it tell me about last night's passenger
        ticket:
          kind: stupid
          about: Sign the blank ticket.
          examples:
          - I sign the blank ticket
      win: country_fair
      lose: country_fair
  country_fair:
    text: |
      A man in a clown's trousers has lifted your binding ring and is making off across the county
      fair. His path runs past the pig pens, where the gate is shut with one peg. The carousel turns
      between you and the exit, and its far side is a good deal nearer to him. The prize bull is
      having a bad afternoon in its enclosure. A payment envelope sticks out of the thief's back
      pocket. The jam judging has just begun.
    contest:
      against: country_fair_foe
      approaches:
        chase:
          label: Run him down
          roll: will vs will
          examples:
          - I run after him
          - I tackle the thief
          - I push through the crowd
          - I sprint to catch up
        crowd:
          label: Raise the fair against him
          roll: will vs will
          examples:
          - I shout for someone to stop him
          - I call the stewards
        demon:
          label: Loose your demon
          roll: will vs will
          examples:
          - I send my demon after him
          - I tell my demon to trip him
      angles:
        pigs:
          kind: clever
          about: Let the pigs out into his path.
          examples:
          - I pull the peg on the pig pen
          - I let the pigs loose
          - I open the gate
        carousel:
          kind: tactic
          about: Ride the carousel round to gain on him.
          approach: chase
          examples:
          - I jump on the carousel
          - I ride it round to the far side
        bull:
          kind: stupid
          about: Cut through the bull's enclosure.
          approach: chase
          examples:
          - I run through the bull's enclosure
          - I climb in with the bull
        envelope:
          kind: plot
          about: Get the envelope to learn who paid him.
          examples:
          - I snatch the envelope
          - I find out who paid him
        jam:
          kind: obstructive
          about: Stop for the jam judging.
          examples:
          - I taste the jam
          - I go and watch the judging
      win: country_pass
      lose: country_pass
  country_pass:
    text: |
      The hearse has followed you since the last village and there is nobody at its wheel. It is
      twice the length of your van and takes bends badly. Ahead, a gravel ramp for runaway lorries
      leaves the road just before the hairpin. You have six drums of cooking oil in the back. The
      old viaduct is signposted BRIDGE OUT. Through the hearse's windscreen you can nearly read the
      brass plate on the coffin.
    contest:
      against: country_pass_foe
      approaches:
        drive:
          label: Outdrive it
          roll: will vs will
        ram:
          label: Force it off the road
          roll: will vs will
        banish:
          label: Banish what drives it
          roll: will vs will
      angles:
        ramp:
          kind: clever
          about: Trick it into the gravel runaway ramp.
        oil:
          kind: tactic
          about: Spill the cooking oil on the road behind you.
        viaduct:
          kind: stupid
          about: Drive onto the broken viaduct.
        plate:
          kind: plot
          about: Read the name on the coffin.
      win: country_dinner
      lose: country_dinner
  country_dinner:
    text: |
      Twelve witches sit down to dinner at Harrowgate House, and Lady Orrell will decide by the
      cheese whether you may use the library. You have eaten her bread, which under the house's own
      law makes you a guest who may ask one favour. She grows orchids and nobody has admired them.
      The thirteenth chair is empty and has been turned to the wall. The green decanter is for the
      family only; the last outsider to try it is now a hat stand.
    contest:
      against: country_dinner_foe
      approaches:
        charm:
          label: Charm her
          roll: will vs will
          examples:
          - I make pleasant conversation
          - I compliment my hostess
        argue:
          label: Make your case
          roll: will vs will
          examples:
          - I explain why I need the library
          - I reason with her
        lie:
          label: Invent credentials
          roll: will vs will
          examples:
          - I claim to be a famous scholar
          - I lie about who sent me
      angles:
        guest:
          kind: clever
          about: Claim the favour owed to a guest.
          approach: argue
          examples:
          - I invoke guest right
          - I say I have eaten her bread and ask my favour
        orchids:
          kind: tactic
          about: Admire her orchids.
          approach: charm
          examples:
          - I praise her orchids
          - I ask how she grows the orchids
        chair:
          kind: plot
          about: Ask about the missing thirteenth witch.
          examples:
          - I ask about the empty chair
          - I ask who the thirteenth member was
        decanter:
          kind: stupid
          about: Drink from the green decanter.
          examples:
          - I drink from the green decanter
          - I pour myself the family wine
        manners:
          kind: obstructive
          about: Wreck the dinner with bad manners.
          examples:
          - I throw food
          - I insult the cooking
          - I belch at the table
      win: country_bout
      lose: country_bout
  country_bout:
    text: |
      The tournament's first round is fought in a slate quarry at sunset. Madame Sato has a demon
      sabre and a strapped left knee. The sun sits on the quarry's rim, straight in the eyes of
      anyone facing west. On her hilt is a tassel you last saw on your dead master's sword. The
      marshal reminds you both that a fighter who puts down their weapon may be killed without
      penalty.
    contest:
      against: country_bout_foe
      approaches:
        attack:
          label: Press the attack
          roll: will vs will
          examples:
          - I lunge at her
          - I cut at her head
          - I rain blows on her
        guard:
          label: Defend and counter
          roll: will vs will
          examples:
          - I parry and riposte
          - I wait for her to overreach
          - I block
        nerve:
          label: Break her nerve
          roll: will vs will
          examples:
          - I stare her down
          - I taunt her
      angles:
        sun:
          kind: clever
          about: Turn her to face the sun.
          examples:
          - I circle until the sun is in her eyes
          - I put my back to the west
        knee:
          kind: tactic
          about: Work on her bad knee.
          examples:
          - I strike her left knee
          - I make her put weight on the strapped knee
          - I kick her injured leg
        tassel:
          kind: plot
          about: Find out how she got your master's tassel.
          examples:
          - I ask where she got the tassel
          - I demand to know if she killed my master
        disarm:
          kind: stupid
          about: Put down your weapon.
          examples:
          - I drop my sword
          - I lay down my weapon
      win: country_well
      lose: country_well
  country_well:
    text: |
      Something in the Pruitts' well has been turning the milk and calling the farmhands by name.
      You have until moonset to put it down. It cannot abide iron, and there is a bucket of old
      horseshoes by the pump. The stone cap lies on rollers beside the shaft. It says somebody in
      the village put it there, and it says that if you would only come down the rope it could
      explain.
    contest:
      against: country_well_foe
      approaches:
        rite:
          label: Work the banishing
          roll: will vs will
          examples:
          - I perform the rite
        force:
          label: Overpower it by will
          roll: will vs will
          examples:
          - I force it down with my mind
      angles:
        iron:
          kind: clever
          about: Use the iron horseshoes against it.
          examples:
          - I throw the horseshoes down the well
        cap:
          kind: tactic
          about: Close the shaft with the stone cap.
          examples:
          - I roll the cap over the well
        who:
          kind: plot
          about: Learn who put it there.
          examples:
          - I ask who put it in the well
        rope:
          kind: stupid
          about: Go down the rope.
          examples:
          - I climb down the rope
      win: country_post
      lose: country_post
  country_post:
    text: |
      Mrs Abara has run the post office at Nether Cole for thirty years and will not say who rents
      box nine, where the cursed letters come from. Behind her a kettle steams beside a pile of
      other people's envelopes, their flaps curling. She has hurt her back, and the evening sacks
      still need carrying to the van. One black-edged letter in the out tray shows who is to get the
      next curse. A queue is forming.
    contest:
      against: country_post_foe
      approaches:
        gossip:
          label: Get her gossiping
          roll: will vs will
          examples:
          - I chat about the village
          - I trade some gossip
          - I get friendly with her
        official:
          label: Pose as an official
          roll: will vs will
          examples:
          - I say I am a postal inspector
          - I flash a fake badge
        scare:
          label: Frighten her
          roll: will vs will
          examples:
          - I warn her she will be cursed next
          - I threaten her
        sneak:
          label: Peek at the rental book
          roll: will vs will
          examples:
          - I sneak a look at the records
          - I slip behind the counter
      angles:
        steam:
          kind: clever
          about: Use her letter-opening against her.
          approach: scare
          examples:
          - I accuse her of steaming open the mail
          - I threaten to report the opened envelopes
        sacks:
          kind: tactic
          about: Carry the sacks for her.
          approach: gossip
          examples:
          - I carry the sacks to the van
          - I offer to help because of her back
        letter:
          kind: plot
          about: Learn who the next curse is addressed to.
          examples:
          - I read the address on the black-edged letter
          - I ask who the next letter is for
        queue:
          kind: obstructive
          about: Hold up the queue with petty business.
          examples:
          - I buy stamps one at a time
          - I pick a fight with the queue
      win: country_trawler
      lose: country_trawler
  country_trawler:
    text: |
      The Patience drifted into harbour with supper on the table and nobody aboard. The coastguard
      will be here in twenty minutes. Her chart plotter is switched off but will have kept the
      night's track. The ship's cat sits staring at one panel of the galley wall. The skipper's
      diary lies in his bunk. Something in the fish hold is knocking politely, and the hatch has
      been chained from outside.
    contest:
      against: country_trawler_foe
      approaches:
        search:
          label: Search the boat
          roll: will vs will
          examples:
          - I search the cabins
          - I look for clues on deck
          - I go through the lockers
        sense:
          label: Feel for sorcery
          roll: will vs will
          examples:
          - I open my senses
          - I check for traces of a summoning
      angles:
        plotter:
          kind: clever
          about: Recover the boat's track from the plotter.
          examples:
          - I switch on the chart plotter
          - I check the night's track
          - I see where the boat has been
        panel:
          kind: tactic
          about: Open the panel the cat is watching.
          approach: search
          examples:
          - I pry open the galley panel
          - I check where the cat is staring
        diary:
          kind: plot
          about: Read the skipper's diary.
          examples:
          - I read the diary
          - I look at the skipper's last entry
        hatch:
          kind: stupid
          about: Unchain the fish hold.
          examples:
          - I unchain the hatch
          - I open the fish hold
          - I let out whatever is knocking
      win: country_tent
      lose: country_tent
  country_tent:
    text: |
      Ten minutes before the semifinal your axe, Widow, has made herself too heavy to lift. You let
      the last man live and she has not forgiven it. She loves being oiled, and the clove oil is in
      your kit. Your next opponent has been telling the whole camp she is a firewood chopper. She
      shook when the tournament's masked host walked by, as though she knew him. What she would
      really like is your word that she may choose who dies from now on.
    contest:
      against: country_tent_foe
      approaches:
        coax:
          label: Make it up with her
          roll: will vs will
          examples:
          - I apologise to Widow
          - I speak to her softly
          - I beg her to help
        order:
          label: Command her
          roll: will vs will
          examples:
          - I order her to be light
          - I remind her of the binding
        punish:
          label: Punish her
          roll: will vs will
          examples:
          - I lash her with my will
          - I threaten to melt her down
      angles:
        insult:
          kind: clever
          about: Tell her what the opponent calls her.
          examples:
          - I tell her he called her a firewood chopper
          - I repeat my opponent's insult
        oil:
          kind: tactic
          about: Oil her blade.
          examples:
          - I rub her with clove oil
          - I polish the blade
          - I promise her a good oiling
        host:
          kind: plot
          about: Ask how she knows the masked host.
          examples:
          - I ask about the masked host
          - I ask why she shook
        vow:
          kind: stupid
          about: Let her choose who dies.
          examples:
          - I promise she can choose who dies
          - I give her my word she picks the kills
      win: finish
      lose: finish
  finish:
    text: |
      The road back to the city is clear.
    ending: Finished
