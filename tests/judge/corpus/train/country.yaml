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
  country_orchard_foe:
    name: a swarm with a dead man's mind
    stamina: 3
    will: 3
    cover: 3
  country_maze_foe:
    name: the coven's stone huntsman
    stamina: 3
    will: 3
    cover: 3
  country_crossroads_foe:
    name: a demon in a seed salesman's suit
    stamina: 3
    will: 3
    cover: 3
  country_canal_foe:
    name: a witch escaping by narrowboat
    stamina: 3
    will: 3
    cover: 3
  country_weighin_foe:
    name: the tournament's steward of arms
    stamina: 3
    will: 3
    cover: 3
  country_hall_foe:
    name: the mayor of Tansy Falls
    stamina: 3
    will: 3
    cover: 3
  country_lambing_foe:
    name: the demon inside the shepherd
    stamina: 3
    will: 3
    cover: 3
  country_cablecar_foe:
    name: a rival sorcerer with an ice pick
    stamina: 3
    will: 3
    cover: 3
  country_nursery_foe:
    name: the locked nursery at Harrowgate
    stamina: 3
    will: 3
    cover: 3
  country_final_foe:
    name: the masked host and his spear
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
      win: country_orchard
      lose: country_orchard
  country_orchard:
    text: |
      The beekeeper died on Sunday and by Tuesday he had moved into the bees. Now the swarm stands
      in the orchard in his shape, barring the path to the cottage. His smoker is still alight on
      the wall. By custom bees must be formally told of their keeper's death, and nobody has done
      it. They keep forming the first letters of his poisoner's name. The hives themselves are
      unguarded, and full of more bees.
    contest:
      against: country_orchard_foe
      approaches:
        soothe:
          label: Calm the swarm
          roll: will vs will
        banish:
          label: Cast him out of the bees
          roll: will vs will
        dash:
          label: Run through to the cottage
          roll: will vs will
      angles:
        tell:
          kind: clever
          about: Tell the bees that their keeper has died.
          approach: soothe
        smoker:
          kind: tactic
          about: Use the smoker to make the bees drowsy.
        name:
          kind: plot
          about: Get the name of his poisoner.
        hives:
          kind: stupid
          about: Kick over or break open the hives.
      win: country_maze
      lose: country_maze
  country_maze:
    text: |
      The statue of the huntsman has stepped off its plinth and is following you through the yew
      maze at Harrowgate. It weighs two tons and does not hurry. The lawn round the lily pond is
      sodden and takes your foot to the ankle. A gardener's stepladder leans on the hedge. The house
      steward watches from the terrace, moving a small stone copy of the huntsman across a map. His
      hunting horn, which calls the other eleven statues, lies on a bench.
    contest:
      against: country_maze_foe
      approaches:
        run:
          label: Outrun it
          roll: will vs will
          examples:
          - I run through the maze
          - I race for the exit
        hide:
          label: Hide from it
          roll: will vs will
          examples:
          - I hide in the hedge
          - I keep still and quiet
        smash:
          label: Break it
          roll: will vs will
          examples:
          - I hit the statue
          - I try to topple it
      angles:
        bog:
          kind: clever
          about: Lead it onto the sodden lawn so it sinks.
          approach: run
          examples:
          - I lure it onto the wet lawn
          - I make it sink by the pond
        ladder:
          kind: tactic
          about: Use the stepladder to see or cross the hedges.
          examples:
          - I climb the stepladder
          - I use the ladder to get over the hedge
        steward:
          kind: plot
          about: Find out why the steward is steering it.
          examples:
          - I ask the steward why he wants me dead
          - I watch what the steward does with the model
        horn:
          kind: stupid
          about: Blow the horn.
          examples:
          - I blow the hunting horn
          - I sound the horn
      win: country_crossroads
      lose: country_crossroads
  country_crossroads:
    text: |
      The demon at the crossroads has a sample case and a contract for the Dunn farm, soul of the
      farmer included. You have come to get it torn up. It is proud of never having lost at cards,
      and a deck shows in its breast pocket. The signature is dated the thirty-first of June. It has
      a quota to meet by dawn and keeps checking its watch. It lets fall that a neighbour
      recommended the Dunns. It would happily take your soul in place of his.
    contest:
      against: country_crossroads_foe
      approaches:
        bargain:
          label: Offer it other terms
          roll: will vs will
          examples:
          - I propose a different deal
          - I try to buy the contract
          - I negotiate a release
        law:
          label: Argue the contract
          roll: will vs will
          examples:
          - I dispute the terms
          - I say the contract is unfair
          - I argue like a lawyer
        threat:
          label: Threaten it
          roll: will vs will
          examples:
          - I threaten to bind it
          - I tell it to leave or be banished
      angles:
        date:
          kind: clever
          about: Point out that the date does not exist.
          approach: law
          examples:
          - I point out June has thirty days
          - I say the date makes it void
        cards:
          kind: clever
          about: Challenge it to cards for the contract.
          approach: bargain
          examples:
          - I challenge it to a card game
          - I bet the contract on one hand
        quota:
          kind: tactic
          about: Use its dawn deadline against it.
          examples:
          - I stall until dawn
          - I remind it of its quota
          - I say it is running out of time
        neighbour:
          kind: plot
          about: Learn which neighbour sent it.
          examples:
          - I ask which neighbour recommended them
        swap:
          kind: stupid
          about: Offer your own soul.
          approach: bargain
          examples:
          - I offer my soul instead
          - I take the farmer's place
      win: country_canal
      lose: country_canal
  country_canal:
    text: |
      The witch who sold your name is getting away down the canal at four miles an hour, and the
      towpath keeps folding you back to where you started. Ahead of her is a lock, with the windlass
      left on its gate. An angler's bicycle leans against the bridge. Her customer list is taped up
      inside the cabin window.
    contest:
      against: country_canal_foe
      approaches:
        pursue:
          label: Catch the boat
          roll: will vs will
          examples:
          - I run along the towpath
          - I jump aboard
          - I swim after her
          - I chase the boat
        unspell:
          label: Break her spell
          roll: will vs will
          examples:
          - I counter her magic
          - I undo the spell on the path
          - I chant against her
          - I dispel it
      angles:
        lock:
          kind: clever
          about: Drain the lock and strand her.
          examples:
          - I open the sluices with the windlass
          - I drain the lock
          - I let the water out from under her
          - I trap the boat in the lock
        bike:
          kind: tactic
          about: Take the bicycle.
          examples:
          - I take the angler's bicycle
          - I ride the bike after her
          - I pedal down the towpath
          - I borrow the bike
        list:
          kind: plot
          about: Get her customer list.
          examples:
          - I read the list in the window
          - I grab the customer list
          - I look for who bought my name
          - I photograph the list
      win: country_weighin
      lose: country_weighin
  country_weighin:
    text: |
      Nobody enters the tournament without a sponsor, and yours is dead. The steward of arms sits in
      a sheep shed with the entry book open. The rules nailed to the door let an heir fight in a
      dead sponsor's name, and you are wearing your master's signet. The steward's own sword is
      badly notched, and you know how to mend demon steel. He was the last to see your master alive.
      Forty armed entrants wait behind you, all touchy about their honour.
    contest:
      against: country_weighin_foe
      approaches:
        plead:
          label: Appeal to him
          roll: will vs will
          examples:
          - I ask him to let me enter
          - I tell him what this means to me
        show:
          label: Show your skill
          roll: will vs will
          examples:
          - I demonstrate my swordsmanship
          - I perform a drill
        lie:
          label: Invent a sponsor
          roll: will vs will
          examples:
          - I name a false sponsor
          - I say my papers are on the way
      angles:
        heir:
          kind: clever
          about: Claim entry as your master's heir.
          examples:
          - I show him the signet
          - I cite the rule about heirs
          - I claim my master's place
        mend:
          kind: tactic
          about: Offer to mend his sword.
          examples:
          - I offer to repair his sword
          - I fix the notch
        last:
          kind: plot
          about: Ask about your master's last hours.
          examples:
          - I ask what my master said to him
          - I ask about the night my master died
        dare:
          kind: stupid
          about: Challenge all the entrants at once.
          examples:
          - I challenge everyone in the queue
          - I call them all cowards
        forms:
          kind: obstructive
          about: Quibble over the arrangements.
          examples:
          - I complain about the shed
          - I demand to see the manager
      win: country_hall
      lose: country_hall
  country_hall:
    text: |
      Tansy Falls has met in the grange hall to vote on giving this year's stranger to the lake, and
      you are the stranger. The mayor has the gavel and most of the room. The town charter, framed
      by the stage, defines a stranger as anyone owning no land here; the widow Pell has a burial
      plot for sale at ten dollars. The mothers of the last three drowned sit together at the back.
      The mayor's wet footprints lead in from the lake door, though it has not rained.
    contest:
      against: country_hall_foe
      approaches:
        speech:
          label: Sway the room
          roll: will vs will
        bully:
          label: Frighten them
          roll: will vs will
        slip:
          label: Slip away during the debate
          roll: will vs will
      angles:
        plot:
          kind: clever
          about: Buy the burial plot so you are no longer a stranger.
          approach: speech
        mothers:
          kind: tactic
          about: Appeal to the mothers of the drowned.
          approach: speech
        prints:
          kind: plot
          about: Expose the mayor's wet footprints and his dealings with the lake.
        volunteer:
          kind: stupid
          about: Volunteer to go into the lake.
      win: country_lambing
      lose: country_lambing
  country_lambing:
    text: |
      At three in the morning the shepherd is standing on the ceiling of the lambing shed, and what
      is in him will not come out. His old collie whines at the door; he has never once ignored her.
      The demon flinches whenever the heat lamp swings its way. It got in through a charm somebody
      sewed into his coat. It says it would leave at once if you cared to open your mouth and invite
      it.
    contest:
      against: country_lambing_foe
      approaches:
        exorcise:
          label: Exorcise it
          roll: will vs will
          examples:
          - I read the exorcism
          - I cast the demon out
          - I order it to leave him
        reach:
          label: Reach the man inside
          roll: will vs will
          examples:
          - I call the shepherd's name
          - I tell him to fight it
        hold:
          label: Hold him down
          roll: will vs will
          examples:
          - I drag him off the ceiling
          - I pin him
          - I tie him up
      angles:
        collie:
          kind: clever
          about: Let the dog in to call him back.
          examples:
          - I let the collie in
          - I bring his dog to him
        lamp:
          kind: tactic
          about: Turn the heat lamp on it.
          examples:
          - I aim the heat lamp at him
          - I shine the lamp on the demon
          - I hold the lamp close
        charm:
          kind: plot
          about: Get the charm from his coat and see who made it.
          examples:
          - I cut the charm out of his coat
          - I examine the charm
        invite:
          kind: stupid
          about: Invite it into yourself.
          examples:
          - I invite it into me
          - I open my mouth and let it in
      win: country_cablecar
      lose: country_cablecar
  country_cablecar:
    text: |
      The cable car is halfway up the Grauhorn when the other passenger takes out an ice pick. The
      cabin lurches at every pylon, and the next is seconds away; you have a strap to hold and he
      has none. A red handle is marked EMERGENCY FLOOR HATCH, and you are standing on the hatch.
    contest:
      against: country_cablecar_foe
      approaches:
        fight:
          label: Fight him
          roll: will vs will
          examples:
          - I punch him
          - I grab the ice pick
        talk:
          label: Talk to him
          roll: will vs will
          examples:
          - I try to talk him out of it
          - I ask him to stop
        demon:
          label: Call your demon
          roll: will vs will
          examples:
          - I set my demon on him
      angles:
        pylon:
          kind: clever
          about: Strike when the cabin lurches at the pylon.
          examples:
          - I wait for the lurch and hit him
          - I hold the strap and kick as we pass the pylon
        hatch:
          kind: stupid
          about: Pull the handle of the hatch you stand on.
          examples:
          - I pull the red handle
          - I open the floor hatch
      win: country_nursery
      lose: country_nursery
  country_nursery:
    text: |
      The thirteenth witch spent her last week in the old nursery at the top of Harrowgate House,
      and the coven has had it repapered since. One strip is already lifting. A doll's house copies
      the mansion exactly, down to little figures that move when you are not looking. Her unposted
      letter is wedged behind the fireguard. The housemaid who nursed her is on the landing. The
      bell pull by the bed rings in Lady Orrell's room, and you are not supposed to be here.
    contest:
      against: country_nursery_foe
      approaches:
        search:
          label: Search the nursery
          roll: will vs will
          examples:
          - I search the room
          - I look under the bed
          - I go through the cupboards
        scry:
          label: Call up what happened
          roll: will vs will
          examples:
          - I hold a seance
          - I read the room's memory
        maid:
          label: Question the housemaid
          roll: will vs will
          examples:
          - I question the maid
          - I ask the maid what she saw
      angles:
        dolls:
          kind: clever
          about: Use the doll's house to see where everyone is.
          examples:
          - I study the figures in the doll's house
          - I look for her doll in the model
        wallpaper:
          kind: tactic
          about: Peel back the new wallpaper.
          examples:
          - I peel the wallpaper
          - I look under the lifting strip
        letter:
          kind: plot
          about: Read her unposted letter.
          examples:
          - I read the letter
          - I fish the letter from behind the fireguard
        bell:
          kind: stupid
          about: Ring the bell.
          examples:
          - I pull the bell pull
          - I ring for service
        play:
          kind: obstructive
          about: Play with the toys.
          examples:
          - I ride the rocking horse
          - I play with the toys
      win: country_final
      lose: country_final
  country_final:
    text: |
      The final is fought on a raft moored in a mountain lake, against the masked host himself. His
      spear has twice your reach and is useless at arm's length. The logs under his feet are held
      together by one lashing. The spear is a demon and is starving, because he feeds it only at
      midwinter. Nobody living has seen under the mask. Your ceremonial armour weighs sixty pounds,
      and the lake is very deep.
    contest:
      against: country_final_foe
      approaches:
        strike:
          label: Cut him down
          roll: will vs will
          examples:
          - I slash at him
          - I go on the attack
        outlast:
          label: Wear him out
          roll: will vs will
          examples:
          - I defend until he tires
          - I keep dodging
        sway:
          label: Turn him or his weapon with words
          roll: will vs will
          examples:
          - I urge him to give up
      angles:
        close:
          kind: tactic
          about: Get inside the spear's reach.
          approach: strike
          examples:
          - I step inside his reach
          - I close the distance
        lashing:
          kind: clever
          about: Cut the lashing so the logs part under him.
          examples:
          - I cut the lashing
          - I split the raft
        hunger:
          kind: clever
          about: Tempt the starving spear to betray him.
          approach: sway
          examples:
          - I offer to feed the spear
          - I tell the spear he is starving it
        mask:
          kind: plot
          about: Unmask him.
          examples:
          - I pull off his mask
        swim:
          kind: stupid
          about: Go into the lake in your armour.
          examples:
          - I jump into the lake
          - I swim for it
      win: finish
      lose: finish
  finish:
    text: |
      The road back to the city is clear.
    ending: Finished
