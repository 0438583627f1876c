# Ways of going about a contest that recur from story to story, each with phrases that take it.
# They teach the judge that "elbow him in the ribs" and "Take him down" belong together.
strike: >-
  attack; fight him; take him down; hit it hard; punch him in the jaw; kick her legs out; headbutt;
  elbow him in the ribs; knee him in the groin; stab it; slash at his arm; thrust at her chest;
  swing for his head; chop it with the axe; shoot him; smash it to pieces; tackle him to the floor;
  wrestle the knife off him; choke him out; throw a brick at it; ram it; bite his ear; tear into it;
  charge in swinging; stamp on his foot; club him over the head; slam him into the wall; uppercut;
  press the attack; lunge; beat him up; shove him over; deck him; clobber it; break it; sideswipe
  it; I sock him one; I drive my fist into his gut; I go for the throat; I bring the bat down on its
  skull; I swing a chair at her; I jab twice and hook; I put my shoulder into him; I open fire; I
  run him through; I hack at its legs; I rake my nails down his face; I throw him over my hip; I
  grab her hair and pull her down; I crack him across the knees; I rugby tackle the guy; I leap on
  its back and start pounding; I boot it in the head; I lay into him with both hands; I bury the
  blade in its side; I slap her hard; I get him in a headlock; I knock his teeth in; kill it; I
  pummel the thing; I cut at her wrist; I wallop him with whatever is nearest; I swerve into its
  flank; I empty the gun into it; eat this; this is going to hurt you more than me; say goodnight;
  hold still so I can hit you; time for your beating; I land a haymaker; I throttle him; I whack it;
  I break his nose; I pin him and keep hitting
defend: >-
  defend myself; block the blow; parry and riposte; dodge; duck under the swing; cover my head;
  raise my shield; keep my guard up; sidestep; roll with the punch; stay out of reach; bob and
  weave; fend it off; twist away from his hands; brace myself; hold out until help comes; back off
  and wait for an opening; let him tire himself out; catch her blade on mine; shield my face; evade;
  counter; I jump back out of range; I get my arms up; I turn the blow aside; I lean away from the
  swing; I keep moving and stay light on my feet; I circle and let her come to me; I tuck my chin
  and weather it; I deflect the thrust; I give ground slowly; I drop flat so it goes over me; I
  protect my throat; I play for time and take no risks; I keep him at arm's length; I curl up and
  take it on the shoulders; I spin out of the way; missed me; is that all you've got; you'll have to
  be quicker than that; I wait for him to overreach; I just try to survive; I knock his arm away; I
  go on the defensive; I dance back and make her miss
flee: >-
  run away; flee; get away; escape; bolt for the door; leg it; sprint for the exit; get out of here;
  make a break for it; climb out of the window; outrun it; scramble over the fence; lose him in the
  streets; dash for the stairs; retreat; dive past him and keep going; floor it and pull away; put
  some distance between us; scarper; head for the hills; accelerate and shake it off; outdrive it; I
  turn and run; I take the stairs three at a time; I peg it down the corridor; I hightail it; I
  vault the gate and keep running; I back out of the door and slam it; I race for the car; I get the
  hell out; I take off into the trees; I head for the fire escape; I beat it; I put my foot down; I
  take the next bend flat out; I squeeze through the gap and go; I run like hell; I am out of here;
  time to leave; so long, suckers; love to stay but I have a train to catch; feet, don't fail me
  now; I'll see myself out; catch me if you can; I scramble up and make for daylight; I break away
  and don't look back; I drop a gear and gun the engine; I jump clear and scram
chase: >-
  chase her; run him down; go after it; sprint after the thief; catch up with him; pursue; push
  through the crowd after her; keep on his heels; close the gap; head her off; hurdle the barrier
  and give chase; race to catch the boat; grab for his collar as he runs; pelt after him; gain on
  her; I tear after him; I give it everything and gain a few yards; I shoulder people aside to keep
  her in sight; I leap the gap after her; I take the steps two at a time behind him; I weave through
  the stalls in pursuit; I cut through the alley to intercept; I run flat out and dive for his
  ankles; I follow at a dead run; I put on a burst of speed; you can't run for ever; I'm right
  behind you; I hare off after it; I barrel down the platform after her; I jump aboard before it
  pulls out; I hunt him down
hide: >-
  hide; keep out of sight; crouch behind the crates; lie still and hold my breath; duck into a
  cupboard; flatten myself in a doorway; crawl under the bed; take cover; play dead; stay in the
  shadows until it passes; conceal myself; lie low; freeze; curl up in the dark; I squeeze behind
  the curtain; I get down low and don't move; I press myself into the hedge; I tuck in behind a
  pillar; I pull a tarp over myself; I wait in the dark for it to go by; I lock myself in the
  toilet; I make myself small; I burrow into the straw; nobody here but us mice; I keep perfectly
  still; I find a corner and stay quiet; I get under the seat; I breathe through my sleeve and wait
sneak: >-
  sneak in; slip past him; creep along the wall; tiptoe by while he is distracted; stealth; go in
  unseen; blend in with the crowd; tail her at a distance; shadow him; follow without being noticed;
  edge round the back; climb in by a side window; wait until she looks away and go; slink off
  quietly; drift in behind a group; slip away unnoticed; trail him; I pad past in my socks; I keep
  to the wall and move when he turns; I duck under the rope while nobody is watching; I go round by
  the kitchens; I crawl below the window; I ease the door open an inch at a time; I hang back and
  keep her in view; I tag on to a party going in; I sidle toward the side door; I move from shadow
  to shadow; I stay twenty paces behind; don't mind me, I'm not here; quiet as a mouse; I melt away
  while they argue; I inch along without a sound; I find a back way in
steal: >-
  steal it; pick his pocket; palm it; swipe it when she turns round; lift the keys; sleight of hand;
  cheat; deal from the bottom; switch the cards; slip it up my sleeve; pinch it; help myself behind
  his back; nick it; pick the lock; filch the stamp; reach over the counter and take it; I pocket it
  while she is on the phone; I snatch it off the desk; I lean over and hook it with two fingers; I
  slide it under my coat; I bump into him and dip his jacket; I swap it for a fake; I grab it when
  his back is turned; I sneak a look at her cards; I copy off my neighbour; I mark the deck; I
  hotwire it and drive off; I filch one from the shelf; finders keepers; he won't miss it; I'll just
  borrow this; I read the ledger upside down while she is busy; I shoplift it; I make off with it
search: >-
  search the room; go through the drawers; rummage in the boxes; look under the rug; turn the place
  over; investigate; check behind the pictures; rifle the files; comb the floor for clues; tap the
  walls for a hollow; dig through the bin; leaf through the papers; snoop around; empty the pockets;
  ransack; inspect every shelf; pull up the floorboards; peer in at the window; I open every
  cupboard; I feel along the top of the wardrobe; I strip the bed and slit the mattress; I work
  through the folders one by one; I go over the room inch by inch; I shake out the books; I poke
  about in the ashes; I hunt for a hidden compartment; I sort through the mail; I get on my knees
  and check the skirting; I toss the place; I try the lockers; I scan the index for the name; now
  where would I hide it; come out, wherever you are; there has to be something here; everybody keeps
  a diary; I tip out the wastebasket; I root around below deck; I skim the records for the date
tinker: >-
  hack the computer; break into the server; guess the password; plug in my laptop; rewire the panel;
  repair the engine; bypass the alarm; boot from a usb stick; fix the mechanism; crack the safe;
  type commands at the terminal; show my skill with the tools; take it apart; I log in as admin; I
  try the default login; I run a script to dump the database; I splice the wires; I reset the
  machine; I pull the hard drive; I jimmy the circuit; I demonstrate what I can do; I work the sum
  through step by step; I solve the puzzle; I do the job properly and let the work speak; I
  concentrate and calculate the odds; I play my best game; I read her email; I tune it by ear; I
  figure out how it works
sense: >-
  feel for sorcery; use my lore; open my third eye; sense the magic; read the aura; dowse; use
  second sight; reach out with my mind for a trace; look for the residue of a spell; scry; wait for
  the cold spot; close my eyes and let a vision come; call up what happened here; divine it; study
  the sigils; sniff for brimstone; go into a trance; I hold my palm over it and feel for a chill; I
  let my eyes unfocus; I taste the air for magic; I swing a pendulum; I listen for what the walls
  remember; I open myself to whatever lingers; I look for telltales; I trace the pull of the
  enchantment; I touch it and wait for an impression; I attune to the room; I check for occult
  traces; I see with my demon's senses; something wicked was here; show me what you saw; this place
  reeks of sorcery; I follow the prickle on my neck; I quiet my mind and probe; I search the ether
rite: >-
  cast a spell; perform the ritual; banish it; exorcise the spirit; chant the verses; recite the
  incantation; draw a circle in chalk; trace the sign in the air; speak the Latin; light the candles
  and burn incense; summon it; bind it; drive the demon out; hurl a curse; say the words of
  dismissal; sprinkle holy water and pray; ward the door; intone the rite; break her spell; hex; use
  magic; I begin the incantation; I pour a ring of salt; I cut my thumb and mark the sigil; I read
  from the grimoire; I speak its true name three times; I ring the bell and close the book; I lay my
  hand on his brow and pray; I mutter a counterspell; I call the four quarters; I keep the chant
  going; I make the warding sign; I unpick the enchantment; I send it back where it came from; I
  finish the last verse; begone, foul thing; by salt and iron I cast you out; go back to hell; out,
  unclean spirit; I abjure thee; by blood and name I bind you; depart this body; come forth, I call
  you; I weave a charm; I redraw the broken line and carry on; I invoke the old powers
command: >-
  command it; order it to obey; tell it to move right now; demand that he comply; dominate it; force
  my will on it; give it a direct order; do as you are told; kneel; get over here this instant;
  remind it who is master; bear down with my mind; insist; snap at it to get going; pull rank; throw
  my weight around; put him down at once; overpower its will; I said now; bark an order; I tell it
  to sit; I point at the floor and say down; I put steel in my voice; I lock eyes and impose my
  will; I order her to stand aside; I lay down the law; I invoke the binding and demand obedience; I
  instruct him to open up; I make it submit; I tell it who is in charge; drop it, now; you will do
  as I say; I am your master; heel; that is an order; enough, let go of him; I wasn't asking; back
  in your box; you work for me, remember; stop that at once; I won't tell you twice; obey me; do you
  know who I am; get me your superior; I crush its resistance by sheer will; you answer to me
threaten: >-
  threaten him; intimidate her; scare him off; frighten them; stare him down; lean on him; warn him
  he will regret it; loom over the desk; crack my knuckles; say I know where he lives; it would be a
  shame if something happened; blackmail her; talk or I break your fingers; growl at him; browbeat;
  describe what happened to the last one; say I will report him; you will be next; bully; menace;
  face it down; let him glimpse my demon; grab his collar and snarl; I get right in his face; I tell
  her what I will do if she doesn't; I let him see the knife; I slam my fist on the counter; I
  promise to burn the place down; I smile nastily and mention his kids; I give him my coldest look;
  I tell them to back off; I make the lights flicker and my eyes glow; I hint that the police would
  be interested; I put the fear of God into him; I square up and glare; I threaten to expose her;
  nice shop, pity if it caught fire; last chance; walk away while you still can; you have until I
  count three; I have buried bigger men than you; do you like having knees; you really don't want to
  see me angry; open it or else; one more step and you're dead; I'd think very hard about your next
  word; you are all going to die here; I can make your life very unpleasant; I spook her
taunt: >-
  taunt him; insult her; mock it; rattle him; needle him until he slips; laugh in his face; goad
  her; call him a coward; break her nerve; jeer; get under his skin; accuse her of incompetence;
  provoke; I sneer at his technique; I make fun of her hair; I yawn loudly; I wind him up; I trash
  talk; I call her a fraud; I slow clap; I psych him out; I belittle it; I turn the accusation back
  on her; my gran hits harder; you look nervous; is your hand shaking; they told me you were good;
  you were always second best; how does it feel to lose; pathetic; I tease him about his last defeat
punish: >-
  punish it; hurt it through the bond; twist the binding; send a jolt of pain; lash it; make it
  suffer; burn it until it screams; scourge her; tighten the leash; torment it; squeeze its spirit;
  I yank on the bond; I make it hurt; I pour agony down the link; I squeeze until it whimpers; I
  teach it a lesson; I flay it with my mind; I give it a taste of the whip; I discipline the
  creature; I wrench the chain between us; I sear it; you brought this on yourself; this is what
  disobedience costs; bad demon; feel that, there is more; I strip away its power; I clench my fist
  and it writhes
lie: >-
  lie; bluff; make up a story; pretend to be an inspector; claim I am expected; pose as a doctor;
  flash a fake badge; give a false name; say I am from head office; trick him; con her; invent an
  excuse; say my wife has the tickets; tell him I am here to fix the boiler; say I was at home all
  night; act as if I belong; impersonate an official; say the boss sent me; deceive; spin a yarn;
  I'm with the band; introduce myself as a relative; claim to be on the list; deny it with an alibi;
  I tell her I'm a reporter; I say I left my wallet inside; I claim to be his nephew; I wave my
  library card like a warrant; I make out that there is a gas leak; I say I have an appointment; I
  feed him a line about a sick aunt; I put on an accent and play the tourist; I swear I have never
  seen the man; I fib; I fast-talk him; I say the manager already approved it; I fake a phone call
  from my office; I drop the name of a professor I never met; I pass myself off as staff; health and
  safety, we have had a complaint; I'm her brother, she is expecting me; police, open up; delivery
  for number nine; I'm the new locum; there must be some mistake, check the list again; I was at the
  cinema all evening; we spoke on the phone; I'm from the council; I forge a note; I stick to my
  story
charm: >-
  charm her; be friendly; flatter him; pay her a compliment; chat him up; flirt; smile and make
  small talk; win him over; sweet-talk it; coax it; ask how his day is going; get on her good side;
  tell a funny story; gossip; praise its claws; buy him a drink; sympathise about the night shift;
  befriend; butter her up; ask nicely; wheedle; I give her my best smile; I admire his tie; I ask
  about her grandchildren; I crack a joke; I turn on the charm; I lean on the counter and chat; I
  offer him a cigarette; I tell it what a clever thing it is; I wink; I take an interest in his
  hobby; I schmooze; I make myself agreeable; I cajole it with a sweet voice; I laugh at all her
  stories; I commiserate about the boss; has anyone told you that you have lovely eyes; long night,
  eh; you must be the one who really runs this place; who's a good boy then; what a beautiful home;
  be a darling; come on, gorgeous, for me; you look like you could use a coffee; I bet you hear all
  the news; I entice it closer; I seduce him
soothe: >-
  calm her; comfort him; speak gently; reassure her that all is well; soothe it; hold her hand; say
  I am sorry; apologise; make it up with her; hum softly; tell him it is all right to let go; talk
  him down; listen kindly; remind him of old times; talk to him as a friend; console; whisper hush
  now; I lower my voice and say it will be okay; I put an arm round her; I sit down beside him; I
  show my empty hands and speak slowly; I call him by his first name and ask him to come back; I
  sing a lullaby; I tell her it was not her fault; I stroke its head; I admit I was wrong; I remind
  him of his daughter; I let her cry; I try to reach the person inside; easy now, nobody is going to
  hurt you; I know you are still in there; it's me, your old friend; you don't have to do this; I'm
  so sorry for your loss; breathe, I've got you; forgive me, I have neglected you; put it down and
  let's talk; you are safe now; I miss you; there, there; I defuse things; don't worry about me, I'm
  fine
plead: >-
  plead; beg for mercy; appeal to his pity; please, you are my last hope; go down on my knees; tell
  her how much it matters; implore; say I have nowhere else to go; burst into tears; ask for help;
  tell the honest truth; level with her; confess everything; throw myself on his kindness; I tell
  him the whole story; I come clean; I explain that my sister will die without it; I clasp my hands
  and beg; I say I am desperate; I admit what I did; I ask her for a favour; I let my voice crack; I
  lay my cards on the table; I grovel; I appeal to her better nature; I tell it exactly as it
  happened; please, I'm begging you; have a heart; I have got nobody else; just this once, please;
  you won't believe me, but it is the truth; spare me, I have children; all right, I was there; give
  me a chance; I wouldn't ask if it weren't life and death; honestly, I need your help
argue: >-
  argue; reason with him; persuade her with logic; point out the flaw; cite the rules; dispute the
  contract; make my case; explain the facts; convince them; make a speech; lay out the evidence; say
  the clause is void; talk sense; debate; sway the room; explain why it is in her interest; object;
  warn her of the danger; I go through it point by point; I show that the numbers don't add up; I
  quote the statute; I explain what will happen if he goes on; I tell it that this helps neither of
  us; I read out the small print; I address the meeting; I present my findings; I pick holes in his
  claim; I appeal to common sense; I set out the pros and cons; I cite a precedent; I spell out the
  risk; think about it, what do you gain; that is not what the contract says; if I die you get
  nothing; be reasonable; the facts speak for themselves; it was never witnessed, so it is void;
  friends, neighbours, hear me out; logically you can't have both; you are in danger and here is
  why; I try to make him see reason
bargain: >-
  bargain; negotiate; haggle; offer a deal; make a counteroffer; bribe him; slide some cash across;
  offer to pay double; propose a trade; name my price; promise it something in return; offer other
  terms; beat the price down; meet halfway; six weeks, final offer; what would it take; swap;
  barter; I offer half; I put fifty on the table; I ask what he wants for it; I fold a note into my
  passport; I suggest we split it; I offer my watch instead; I say I will owe her one; I promise it
  a treat if it behaves; I start low; I sweeten the offer; I pretend to walk away from the sale; I
  open my wallet; I offer a year of service; I grease his palm; let's make a deal; name your price;
  two hundred and not a penny more; you scratch my back, I scratch yours; that is daylight robbery;
  do this and you can have whatever you like tonight; everyone wants something; take it or leave it;
  how about something else in exchange; I'll make it worth your while; I pay the toll
question: >-
  question him; ask what she saw; interview the witness; when did you last see her; who came here
  that night; interrogate; press him for answers; ask about the tenant; find out what he knows; quiz
  the maid; inquire; was she alone; ask it what it wants; pump her for information; I ask who had a
  key; I ask him when it started; I get her to go over that evening again; I ask whether he had any
  visitors; I take out my notebook and ask for names; I probe her story; I grill him; I ask if
  anything was missing; I have a word with the caretaker; tell me about your husband; did you hear
  anything odd; where were you at midnight; what aren't you telling me; just a few questions; who
  paid the rent; how long had he been acting strangely; start from the beginning
shout: >-
  shout for help; yell stop thief; call on the crowd; get the passengers to help; scream; holler to
  the guards; somebody stop that man; raise the alarm; rally the bystanders; call out to him; bellow
  his name; offer a reward to whoever grabs him; ladies and gentlemen, catch her; turn the crowd; I
  yell that he has my bag; I point and scream pickpocket; I call for security; I ask the people
  ahead to block the way; I whip up the onlookers; I cry fire; I shout at her to wait; I cup my
  hands and call his name; I get everyone to join in; stop her, she's a thief; grab that man; help,
  police; ten quid to whoever trips him; don't let him off; hey, come back; you there, hold the door
demon: >-
  send my demon; set my demon on him; have the demon hold her; tell my demon to bring him down;
  loose my familiar; use my demon's power; sic him; whisper to my demon to trip her; let the demon
  deal with it; order my demon to fetch it; unleash the thing on my shoulder; I let my demon off the
  leash; I nod to my imp and it springs; I have it pin him; I tell it to go get her; I call my demon
  to my side; I point and my familiar does the rest; I send the hound; I ask my demon to freeze him;
  I have it cloud his mind; I get my demon to swarm them; I summon my servant to stop her; get him,
  boy; fetch; he's all yours; dinner time, my pet; take him down for me; sic 'em; hold him for me;
  go on, you know you want to; kill, my pretty
resist: >-
  resist; endure it; grit my teeth; block out the song; stonewall; say nothing; no comment; keep my
  mouth shut; stand my ground; fold my arms and wait; hold my nerve; count backwards to stay awake;
  steel myself; ask for a lawyer; cover my ears; refuse to flinch; keep a straight face; I clench my
  jaw and bear it; I stare at the wall and give her nothing; I recite my times tables; I dig my
  nails into my palm; I shrug; I sit in silence; I shut it out; I focus on my breathing; I push
  through the pain; I plant my feet; I hum to drown it out; I clam up; I want my solicitor; I have
  nothing to say; am I free to go; get out of my head; not today; you won't break me; I take the
  fifth; I hang on
haul: >-
  drag him out; pull her free; haul on the rope; grab it by the ankle and heave; carry him to
  safety; lift the beam; force the door; push past; wade in and fetch him; do it myself; tug it
  loose; barge through; go in after it; rescue him; pry it open; hold up the roof; climb up; swim
  for it; I get him under the arms and pull; I seize its tail and tug; I throw her over my shoulder;
  I reach in and yank it out; I put my back under the timber; I plunge in after him; I grab his belt
  and lean back; I prise its fingers loose; I shoulder the door open; I hold him down with all my
  weight; I wrench her away; I dive in; I heave with all my strength; I shove my way past her; take
  my hand; up you come; out you come; hang on, I'm coming; I manhandle it; I sit on his chest and
  pin his arms
distract: >-
  change the subject; distract him; create a diversion; talk about something else; point behind her;
  stall for time; ask about the weather instead; knock over a glass to draw their eyes; deflect; I
  ask about her holiday instead; I spill my wine; I bring up the football; I start coughing; I steer
  the talk elsewhere; I toss a coin into the far corner; I dodge the question; anyway, how is the
  garden; is something burning; look, over there; more potatoes, anyone; speaking of which, did you
  hear the news
yield: >-
  give up; surrender; put my hands up; yield; come quietly; drop my weapon; submit; back down;
  concede; I raise my hands; I throw down the knife; I kneel and stop fighting; I tap out; I call it
  off; I abandon the attempt; you win; all right, I give in; don't shoot; enough, I'm done; never
  mind; I think better of it
