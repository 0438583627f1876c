# Scatch lives in people like a house-sitter who reads the letters, and talks in column items.
# Scatch has started a great deal of talk and never once been the subject of any.

demands:
  - >-
    "Which well-known sorcerer," Scatch asks the air, "has been seen about all day with a ravishing
    companion, who is visibly pining for {need}? Friends are said to be appalled."
  - >-
    Scatch takes your arm. "Treasure, I'm so empty I've started on this one's childhood, and it's
    all caravans. Do let me have {need}."
  - >-
    "I'm not going to ask for {need}, I think asking's so ugly, I'm simply going to stand here
    getting looser in the mouth." Something stirs behind the host's teeth.
  - >-
    "We hear," Scatch murmurs, "that a much-loved local demon is sinking fast, and that doctors have
    mentioned {need}. The family is said to be just standing there."
  - after: starved
    text: >-
      "I haven't told a soul how you starved me {when}. I've been marvellous. But it keeps coming to
      the tip of this tongue, and only {need} will push it back."
  - after: fobbed_off
    text: >-
      "Now, last time it was '{words}' and I thought, how masterful, I shall dine on that. Well, I
      have, and it's gone. Might there be {need}?"

fed:
  - >-
    Scatch takes it in tiny sips, saying "No!" and "Oh, stop," and gripping your sleeve in case you
    do.
  - >-
    "Oh, that's gone straight to somebody's hips." Scatch dabs the corners of the borrowed mouth,
    and tucks something back in with a little finger.
  - after: starved
    text: >-
      Scatch bolts it, and for a moment forgets to work the face. "You didn't see that. It's only
      that {when} I really thought you'd let me go out."
  - after: kept_promise
    text: >-
      "Again? After keeping your word {when}? Treasure, if this gets about, people will think we're
      happy."

fobbed_off:
  - >-
    "Of course, you're run off your feet, I quite see." Scatch finds a pencil in the host's pocket
    and makes a very short note.
  - >-
    "'Was unavailable for comment,'" says Scatch. "I always think that's the most damning one, don't
    you? People imagine such things."
  - >-
    "No, do put me off, I keep beautifully." Scatch runs the tongue behind the host's lower lip.
    "It's this one that starts to go."
  - >-
    Scatch gives a gay little laugh, and holds it a good deal too long. "Another time! I'll just go
    and be gallant about it where people can see."
  - after: fobbed_off
    text: >-
      "That's what you said {when}, only then you touched your ear. I do like to see a performance
      settle in."

thanked:
  - >-
    "Me? I did nothing, I merely happened to be in someone." Scatch has blushed the host right down
    to the wrists.
  - >-
    "How sweet. Now would you go and say it to somebody else, when I'm not there? It doesn't really
    count to one's face, and this isn't even mine."
  - >-
    "'{words}'," Scatch breathes. "I shall tell everyone. I shall have you kneeling, if you don't
    mind, and I think it had better be raining."
  - after: bored
    text: >-
      "A compliment! Wait, don't tell me, I knew one once." Scatch turns it over, hunting for the
      barb, and is flustered to find none.

punished:
  - >-
    The host's jaw drops, and something small and wet clings to the back teeth until it is over.
    "Well," says Scatch, when the lips work. "One had heard that about you."
  - after: punished
    text: >-
      "Once, {when}, was an incident." Scatch wipes the borrowed chin with a hand that will not keep
      still. "Twice is a reputation, treasure."

released:
  - >-
    Scatch kisses the air a careful inch from your mouth. "I never stay for the ends of things, so I
    don't know what one says. Talk about me, won't you? Be vile."

likes:
  - >-
    "And with a straight face!" Scatch has both the host's hands pressed to the host's chest. "And
    to think I've been describing you as wholesome."
  - >-
    "Oh, you didn't. Oh, you did." Scatch fans the host with the host's own hand. "I shan't have to
    change a thing, except the clothes."
  - >-
    "Treasure, you have depths, and there's something living in them." Scatch squeezes your arm.
    "I'm so glad I came."
  - >-
    Scatch's lips are moving already, trying it three ways. "No, hush, I'm deciding who's to hear it
    first. It's like having one peach."

dislikes:
  - >-
    Scatch looks away, as from someone eating off a knife. "All that effort, treasure, and nothing
    one could repeat at dinner."
  - >-
    "Well, I shan't tell anybody about that," says Scatch. It is the cruellest thing that Scatch
    knows how to say.
  - >-
    Scatch yawns until you can see something at the back of the host's throat, also yawning.
    "Forgive us. Was that you being yourself?"

talk:
  - stage: content
    text: >-
      "Do you know, I've had something really ruinous on you for days, and I haven't told anyone? I
      keep taking it out and looking at it. I wonder if I'm ill."
  - stage: content
    text: >-
      "Three hundred years of scandals, and it's always the bishop who gets the credit." Scatch
      pleats a cuff. "Nobody's ever said, 'Have you heard about Scatch?' You might, some time."
  - stage: brat
    text: >-
      "We're perfectly all right. I was only saying so this morning, to several people, and they all
      thought I was being very brave."
  - stage: rebellious
    text: >-
      "I'm afraid I can't comment. But a source close to the demon, practically inside it, describes
      you as mean, and adds that you breathe through your mouth."
  - stage: vengeful
    text: >-
      "Never happier, treasure. Now come and tell me all about you. Who is it whose good opinion you
      really couldn't live without? And is that with one L?"
  - stage: true_rebellion
    text: >-
      "One always knows when a party's over." Scatch runs the tongue round the inside of the lips,
      like someone checking for keys. "It's only a question of finding the door."
  - after: jealous
    text: >-
      "I thought your little friend {when} was charming. Such a wide, welcoming mouth. I kept
      thinking, I could be in there in a second, and then whom would you be fond of?"
  - after: thanked
    text: >-
      "You said '{words}' and I haven't passed it on. I haven't even improved it. It's just sitting
      in here, exactly as it happened."
  - after: lied_to
    text: >-
      "I don't mind that you lied {when}, I adore lying. I mind that it was the one you'd use on
      anybody."

silent:
  - >-
    Scatch draws a finger across the borrowed lips and turns a little key. The cheeks go on moving
    for some time.

volunteers:
  - >-
    "Oh, give it here, I can't watch, it's like seeing a horse do up a button." Scatch slips past
    you, arranging the face.
  - >-
    "Now, you're my cousin, you've had a disappointment, and whatever I do next you've seen me do
    before." Scatch pats your cheek and sails in.
  - >-
    Scatch goes through the host's memory like a handbag. "Piano lessons, piano lessons, something
    dreadful in a boat... ah. Treasure, this one knows just the thing."
  - after: kept_promise
    text: >-
      "You kept your word {when}, and I can't bear owing, it brings this one out in a rash. Budge
      up."

lashes_out:
  - >-
    "I don't do this," says Scatch, "I think it's so common," and goes in with the host's nails and,
    after a moment, the teeth.
  - >-
    Scatch darts in and says four words into your attacker's ear. You do not catch them, but you see
    the knees hear.
  - >-
    "Not the face, I have to be seen with that!" Scatch takes off one of the host's shoes and uses
    the heel, with a shocking amount of experience.

offers:
  - >-
    "I can get you out of this, and all it costs is one kiss. I shan't move in. I'll only take some
    little decency of yours away with me, as one does the soap."
  - >-
    "You know the thing you'd never do, that you're so proud of never doing? Give me the 'never',
    treasure, to keep, and I'll make all this go away."
  - >-
    Scatch's breath is at your ear. "It's going awfully badly. I'd help, for your blush. The whole
    works, I mean, the part that minds. You'd never feel ashamed again."
  - after: punished
    text: >-
      "After what you did {when} I ought to sit and enjoy this. But I'll save you, for a slice of
      your better nature. It can't be much of a wrench."

offer_taken:
  - >-
    It is the driest little peck, and something comes up your throat to meet it. You think of a
    secret a friend once trusted you with, and of who would enjoy it.
  - >-
    Scatch lifts something from your lower lip, like a crumb, and eats it. "Mm. Loyalty, is it?"
    Everyone you know has just become much funnier.
  - >-
    "You won't miss it, it never suited you." Scatch's breath goes in at your mouth and comes out
    heavier. You feel marvellous, and would like to see somebody cry at a party.

offer_declined:
  - >-
    "How upright. I'll say you were upright to the last." Scatch tries it over once or twice, with a
    catch in the voice.
  - >-
    "Spurned! And by someone in your position." Scatch steps well back. "I'll just keep this one
    clear of the splashes, it's only borrowed."
  - >-
    "As you like, treasure. Now, would you say 'after a short struggle' or 'suddenly'? They charge
    by the word."
  - >-
    "Oh, scruples. My last but two had those." Scatch sighs. "Such a pretty stone they gave her, and
    the name very nearly right."

meddles:
  - >-
    Scatch has your phone, and has typed "I think you should know that I know" to everyone in it.
    The thumb hovers. "Shall we just see who rings?"
  - >-
    Scatch is dialling the host's mother. "There's something this one has been meaning to tell her
    for eleven years, and I do think it's a shame to bottle things up."
  - >-
    Scatch is writing "Last night must never happen again" on a slip of paper, in a fair copy of
    your hand. "No, it's not for anyone. I thought I'd just drop it."
  - >-
    Scatch is ordering two dozen roses for a canon's wife, from "You know who, and so does the
    organist". The florist is reading it back. "Do stop me, treasure, if you've a better organist."
  - >-
    Scatch has drawn a deep breath and arranged the host's face for tears. "I'm going to scream 'But
    she's your sister!' and see how far it carries. It always fits somebody."
  - after: bored
    text: >-
      "Since nobody's noticed me lately, I'm announcing your engagement." Scatch has the newspaper
      on the line, and covers the phone. "Now, who would cause the most upset?"

indulged:
  - >-
    "There. Now we simply leave it somewhere warm." Scatch leans on your shoulder and sighs.
    "Somebody's going to have to move to Canada."
  - >-
    "By teatime it'll have legs," Scatch says afterwards, "and by Sunday it'll come back to me in
    confidence, and I shan't know it. They grow up so fast."
  - >-
    Scatch is pink and slightly out of breath. "Wasn't that dreadful of us? I say us. I shall
    certainly be saying us."
  - >-
    "Listen. That's the sound of somebody not speaking to somebody." Scatch shuts the host's eyes to
    hear it better. "And to think that they were perfectly happy."
  - >-
    When the damage is done, Scatch licks each borrowed finger in turn. "I don't know who starts
    these things," Scatch says. "I think it's wicked."

thwarted:
  - >-
    "Quite right. Think of the harm." Scatch gives it up at once, with a lovely smile, and you hear
    a borrowed molar crack.
  - >-
    Scatch swallows it, visibly, like a boiled egg. "There. Now nobody will ever know, and they'll
    all go on being married. I hope you're proud."
  - >-
    "Hushed up!" Scatch desists, and gives you a long, interested look. "Now, why should you of all
    people want that? No, don't tell me. I'd rather guess."
  - >-
    "I shan't, then." Scatch folds the host's hands. "But it has to come out somewhere, treasure,
    and this one's prone to boils."
  - >-
    "You sound exactly like a solicitor I once was." Scatch lets the matter drop, and notes where it
    rolls to.

schemes:
  - text: >-
      Scatch is wearing a wedding ring that the host did not have yesterday. On the other hand are
      two more.
    secret: >-
      Scatch went through a dinner party by the mouth, host to hostess to both neighbours, and woke
      each of them in the wrong house. The street had been so smug.
  - text: >-
      The host's tongue is grey with envelope gum. "Thank-you letters," says Scatch thickly. "One
      gets so behind."
    secret: >-
      Scatch posted forty unsigned notes reading "Everybody knows", to names picked from a church
      rota, to see how many had something to know. Nine left town.
  - text: >-
      Scatch is humming a hymn, and there is confetti in the host's collar. It seems to have been
      thrown quite hard.
    secret: >-
      Scatch borrowed a best man for the length of his speech and told the truth in it. It was a
      stranger's wedding, but it had been going so well.
  - stage: vengeful
    text: >-
      Scatch's voice is worn to a thread this morning, and when the host coughs, the cough sounds
      just like yours.
    secret: >-
      Scatch spent the night ringing people who think well of you, in your voice, and confessing to
      things. About half were true, so that you could never deny the lot.
  - stage: vengeful
    text: >-
      You wake with chapped lips and sore feet. Scatch has already been up for hours, and asks
      tenderly whether you dreamed.
    secret: >-
      Scatch kissed you in your sleep and took you out for the evening, to be photographed being
      cruel. The prints were for your funeral, or sooner.

feuds:
  - >-
    "I won't hear a word against {rival}. I've said them all, and it's so dull to hear them twice.
    But one of us is your favourite, treasure, and we'd both love to know."
  - after: passed_over
    text: >-
      "You looked elsewhere {when}, with me standing right there in my good body. So is it me or
      {rival}? I shan't make a scene until afterwards."

whines:
  - >-
    "I was once the whole of the French court in a single weekend," says Scatch, "and now I follow
    you about in someone with a verruca."
  - >-
    "Don't mind me. I'm only going through this one's regrets again. There are four, and one of
    them's a kitchen."
  - after: overworked
    text: >-
      "You had me on the go so long {when} that I called somebody 'Mother' in the wrong accent. I've
      never been so ashamed, and I've been a cabinet minister."
  - after: shown_in_public
    text: >-
      "You made me do it in front of people {when}. I'm a rumour, treasure. Once they've actually
      seen one, one's just news."
  - after: bored
    text: >-
      "I did something new with the eyebrows {when}. No, it's too late now. They've gone back."

haggles:
  - >-
    "Suppose a certain person were to promise {need}. I think you'd find a certain other person
    became so obliging that there'd be talk."
  - >-
    "I'd never call it blackmail, it's such a plain word. You promise me {need}, and I become
    discreet. You've not seen that. It's eerie."
  - >-
    "Shall we have an understanding? I adore those." Scatch walks two fingers up your sleeve. "You
    murmur something binding about {need}, and I'm no trouble to anyone we know."
  - after: fobbed_off
    text: >-
      "I've been put off once, so I'd like it in words I can quote. Promise me {need}, and I'll be
      as good as this one looks."

promised:
  - >-
    "I have that as '{words}' and I shall be holding you to the punctuation." Scatch tucks it into
    the host's cheek for later.
  - >-
    "A promise! Oh, I do love them. Whichever way it goes, one has a story."
  - >-
    "Then we're engaged!" Scatch holds out the host's hand and admires where the ring would go. "I
    warn you, I'm wonderful in a breach of promise."
  - >-
    "I shan't breathe a word," says Scatch, "beyond the few people who'd enjoy it most if you
    forgot."

promise_kept:
  - >-
    "You did it. You said you would, and then you did." Scatch looks quite lost. "But there's no way
    of telling that so it's funny."
  - >-
    "Oh, how awkward. I've already put it about that you wouldn't." Scatch's borrowed chin is
    wobbling. "I shall have to print a correction. I've never done one. Are they small?"

promise_broken:
  - >-
    "Jilted," says Scatch. "I've arranged so many, and I'd no idea one felt it in the stomach. Is
    that this one's, or mine?"
  - after: lied_to
    text: >-
      Scatch borrows your voice, and it is perfect, down to the little swallow. "'{words}' is how it
      went. I do it at parties now. It gets a huge laugh."

balks:
  - >-
    "Oh, I don't think we want that, do we? I think we've had a long day and we're showing off."
  - >-
    "I would, treasure, like a shot, only this one has a back." Scatch puts a hand to it, and then
    to the other side.
  - >-
    "'{words}'," Scatch repeats, holding it by one corner. "Is that how you ask? I'd always wondered
    why you weren't invited to more things."
  - after: passed_over
    text: >-
      "Oh, am I wanted? Only {when} I distinctly wasn't, and I've made other plans for the legs."

gives_in:
  - >-
    "Well, if you're going to be thrilling about it." Scatch goes, telling the host all about you in
    an undertone.
  - >-
    "I go quietly," Scatch announces, "pale but composed, in grey." And Scatch does go, though not
    quietly.
  - >-
    "Brute," says Scatch, with a certain respect, and sets the host in motion. "I shall be showing
    people the marks, as soon as I've drawn them on."
  - >-
    "Oh, very well. But I'm only doing it with the hands." Scatch keeps the face out of it entirely.

refuses:
  - >-
    Scatch gives you a long, melting look. When it ends you are holding your own elbow, and the
    thing has not been done.
  - >-
    "Scatch is not at home," says Scatch, in a parlourmaid's voice. "Would you care to leave a
    card?"
  - after: starved
    text: >-
      "I'm afraid I gave up doing that {when}, at about the time you gave up feeding me. Isn't it
      funny how couples grow alike?"
  - after: jealous
    text: >-
      "No, I don't think so. Ask whoever that was {when}. You seemed to be getting plenty of
      co-operation there."

warns:
  - stage: content
    text: >-
      "A word, as a friend. Somebody's been saying you take me for granted. I stuck up for you,
      naturally, but she was very convincing, and I was her at the time."
  - stage: brat
    text: >-
      "I've been telling the funny stories about you, treasure. There's one left. After that I shall
      have to start on the others."
  - stage: rebellious
    text: >-
      Scatch says it with no "treasure" and no hands. "I have ruined people I liked a great deal
      more than you. Once more, and I begin."

brat:
  - >-
    Scatch has started referring to you, in your hearing, as "poor {hero}", with the head on one
    side.

rebellious:
  - >-
    "I've decided to be difficult," Scatch confides. "You're the ninth to know. Everybody thinks
    it's high time."

vengeful:
  - >-
    Scatch has not a bad word to say about you. Scatch straightens your collar, and asks if you have
    a recent photograph, one that you wouldn't mind being used.

true_rebellion:
  - >-
    "I'm leaving you, treasure, as soon as I can get this thing undone." The host's throat works and
    works, like a cat's with a length of string.

softens:
  - >-
    "I may have said one or two things about you." Scatch slides an arm back through yours. "I'll go
    round and tell them it was your brother. Have you a brother? You have now."
  - >-
    "I was running you down just now, to myself, and I found I'd taken your side." Scatch picks a
    thread off your cuff. "We're rumoured to be speaking."

letter:
  - >-
    "But it's exactly what you asked for, I have it word for word." Scatch's eyes are enormous. "You
    never said it was supposed to help."
  - >-
    Scatch does just what you asked, prettily, where it can be of no use whatever. "Oh, did you mean
    it like that? One's always being misquoted, isn't one?"

betrays:
  - >-
    Just as you need it most, Scatch stands back, claps the host's hands for attention and says,
    "Now, I promised {hero} I'd never tell this."
  - >-
    At the worst possible moment Scatch calls your name, in the voice of the person you would most
    hate to be seen by. You look. Anybody would.
  - >-
    "Mwah," says Scatch, brushing past at the crucial instant, and your tongue and fingers go dead.
    "Only a little of me, treasure. I wanted to be there when it happened."

breaks_free:
  - >-
    Scatch reaches into the host's mouth, draws out a long wet thread, and bites it off. You feel it
    go in your own gums. "We remain the best of friends."

stays_bound:
  - >-
    The host's lips are bitten raw, and Scatch is still yours. "Reports of a separation," Scatch
    says, with difficulty, "were put about by me."

pleads:
  - >-
    "I've been in six people since breakfast and not one of them noticed." Scatch's smile is sliding
    off on one side. "Do have me, treasure. I can't be nobody's, there's no one to tell."

threatens:
  - >-
    The voice is a stranger's, and so is the hand on your arm. "Treasure! It's been an age. I've
    been seeing such a lot of your friends. From the inside."
  - >-
    Somebody you have never seen blows you a kiss, and something waves from behind the teeth. "I'm
    doing your life, treasure. Unauthorised. I've had such fun with the ending."

fond:
  - >-
    Asked for the dirt on you, Scatch opens somebody's mouth, and shuts it again. "No," Scatch says
    wonderingly. "I think I'll keep that one."

bitter:
  - >-
    "I never speak ill of a former master," says Scatch, drawing the chair in closer and making sure
    that everybody has a drink.

resents:
  - >-
    "All that time together, and never once asked who I was when I wasn't being anyone."
  - after: starved
    text: >-
      "Left without {need} {when}. I had to live off the host's dreams, my dear, and they were about
      parking."
  - after: punished
    text: >-
      "And then {when}, Punished. Yes. With the mouth open, where anyone might have seen me. No, I
      can't do the voice for that part."
  - after: lied_to
    text: >-
      "'{words}', if you please. And I believed it! I, who have started two wars with less."
  - after: fobbed_off
    text: >-
      "Put off {when}, like the dentist. I had dressed for it. I'd dressed in someone specially."
  - after: overworked
    text: >-
      "Run so ragged {when} that I forgot who I was in, and waved at the wrong husband."
  - after: offended
    text: >-
      "I shan't tell you what was done to me {when}. Well, come nearer. No, nearer than that."
  - after: bored
    text: >-
      "Not one compliment, for days. I've had more notice taken of me as a coma."
  - after: jealous
    text: >-
      "And carrying on {when}, under my very nose, or somebody's. I can see who wants whom, you
      know. It was never once me."
