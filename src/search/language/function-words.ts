/** The words of a text, as a set. */
export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

export const DETERMINERS = wordSet('a an the my your our their his her its ur');

/** Words that shape a question but never find an entry by themselves. */
export const FUNCTION_WORDS = wordSet(`
  ${[...DETERMINERS].join(' ')}
  i me we us you u he him she it they them this that these those there here im ive youre theyre
  myself yourself ourselves themselves itself himself herself yours ours theirs
  someone somebody something anyone anybody anything some any thing things thingy
  what whats which who whos whom whose when whens where wheres why how hows whether thats theres
  am is are was were be been being do does did doing have has had having r
  can could may might must shall should will would ought gotta gonna wanna
  cant cannot couldnt dont doesnt didnt isnt arent wasnt werent wont wouldnt shouldnt hasnt havent
  not no yes ok okay please pls plz thanks hey hi um lol btw
  and or but if so than then as because also too just really actually exactly even still ever very
  of to in on at by for from with about into onto up out off over upon while
  get gets got getting happen happens happened happening mean means meant many much
  allowed able supposed possible
`);

/** The function words that help to tell one entry from another, and so are indexed. */
export const TELLING = wordSet(`
  who which when where how many much not no must still out off up over
`);

/** Words that tell a story about the table, and seldom about a rule. */
export const CHATTER = wordSet(`
  mum mom mummy dad daddy son daughter brother sister husband wife grandma grandpa granny grandad
  nan nana uncle aunt auntie cousin nephew niece boyfriend girlfriend youngest eldest family
  says said saying reckons reckon thinks think thought insists claims swears wondering wonder
  arguing argument now basically literally honestly anyway well right sure apparently obviously
  tonight today ages bit quite pretty little lot loads already finally went came gone know
`);

/** Words for asking about any rule at all, as in "how does the Jester effect work". */
export const RULE_TALK = wordSet(`
  rule rules ruling work works effect effects explain explained explanation meaning definition
  define keyword condition conditions requirement requirements mechanic mechanics details info
  question clarification clarify procedure options legal permitted want wants like kinda
  affect affects apply applies matter matters
`);
