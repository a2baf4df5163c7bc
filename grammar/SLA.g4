// The .sla language. docs/language.md and the pages it links to give its meaning.
grammar SLA;

file: declaration* EOF;

declaration
    : 'import' STRING                                                     # Import
    | 'const' name '=' expr                                               # Const
    | 'param' name '=' expr                                               # Param
    | 'func' name '(' (parameter (',' parameter)*)? ')' '=' expr          # Func
    | 'sla' name (instance | '{' clause* '}')                             # Sla
    | 'template' name '(' (parameter (',' parameter)*)? ')'
        '{' clause* '}'                                                   # Template
    | 'greatest' 'of' names                                               # Greatest
    | 'trust' path (',' path)*                                            # Trust
    | 'updates' path 'where' expr                                         # Updates
    | 'property' path ('(' names ')')? (':' dimension)?
        (perFingerprint='per' 'fingerprint')? ('=' expr)? trait*          # Property
    | 'operator' name 'extends' name 'matches' STRING                     # Operator
    | 'model' name ('extends' name)? '{' member* '}'                      # Model
    | 'use' 'model' name                                                  # Use
    | 'reason' name STRING 'if' expr                                      # Reason
    | 'test' STRING '{' step* '}'                                         # Test
    ;

parameter: name ':' dimension ('in' low=expr '..' high=expr)? ('=' preset=expr)?;
instance: '=' name ('(' (argument (',' argument)*)? ')')? ('from' STRING)? ('where' expr)? effective?;
argument: name ':' expr;
dimension: factor (operators+=('*' | '/') factor)*;
factor: name | NUMBER;

// Contracts

clause
    : 'where' expr                                                        # Where
    | 'per' expr (',' expr)*                                              # Per
    | 'window' expr ('every' expr)?                                       # Window
    | 'minimum' 'run' expr 'windows'?                                     # MinimumRun
    | 'minimum' 'payout' expr                                             # MinimumPayout
    | 'minimum' expr ('queries' | 'query')?                               # Minimum
    | 'require' expr                                                      # Require
    | 'penalty' expr                                                      # Penalty
    | 'each' 'query' '{' clause* '}'                                      # EachQuery
    | 'deadline' expr                                                     # Deadline
    | 'freshness' expr 'of' path (',' path)*                              # Freshness
    | 'allow' names                                                       # Allow
    | 'period' name ('from' DATE)? ('in' STRING)?                         # Period
    | 'attainment' 'by' name                                              # Attainment
    | 'empty' 'windows' name                                              # EmptyWindows
    | 'credit' expr                                                       # Credit
    | 'cap' expr                                                          # Cap
    | 'exclude' 'blame' names                                             # ExcludeBlame
    | 'exclude' (names (CLOCK '..' CLOCK)? | DATE ('..' DATE)?)
        ('because' STRING)?                                               # Exclude
    | effective                                                           # EffectiveClause
    ;

effective: 'effective' ('from' from=DATE ('until' until=DATE)? | 'until' until=DATE);

// Models

trait
    : 'promised' operator=('<=' | '>=') expr                              # Promised
    | 'normally' expr                                                     # Normally
    | 'owner' expr                                                        # Owner
    | 'means' STRING                                                      # Means
    | 'needs' STRING                                                      # Needs
    | 'from' name STRING+                                                 # Origin
    | 'every' expr                                                        # Every
    ;

member
    : name (open='(' (names variadic='...'?)? ')')? '{' equation* '}'     # Rule
    | equation                                                            # QueryEquation
    ;

equation: path '=' expr reverse*;
reverse: 'reverse' expr;

// Tests

step
    : 'from' DATE ('in' STRING)?                                          # From
    | ('for' expr | 'until' DATE)                                         # Stretch
    | 'send' amount=expr ('queries' | 'query')?
        ('taking' latency=expr | failing='failing' | 'timing' 'out')
        settings? ('plan' (planFile='from' STRING | STRING+))?            # Send
    | 'sample' path ('(' STRING (',' STRING)* ')')? '=' expr              # Sample
    | ('replay' | 'metrics') STRING                                       # Recording
    | 'expect' expr ('of' name)? settings? (when=('at' | 'during') DATE)? # Expect
    ;

settings: 'with' setting (',' setting)*;
setting: path ':' expr;

// Expressions, from the tightest binding to the loosest

expr
    : (NUMBER CURRENCY? | QUANTITY | MONEY)                               # Quantity
    | STRING                                                              # Text
    | ('true' | 'false')                                                  # Truth
    | path (open='(' (expr (',' expr)*)? ')' | '[' STRING ']')?           # Reference
    | '(' expr ')'                                                        # Group
    | operator=('-' | '!') expr                                           # Unary
    | expr operator=('*' | '/') expr                                      # Binary
    | expr operator=('+' | '-') expr                                      # Binary
    | expr negated='not'? 'in' '[' expr (',' expr)* ','? ']'              # In
    | expr negated='not'? operator='matches' expr                         # Binary
    | expr operator=('<' | '<=' | '>' | '>=' | '==' | '!=') expr          # Binary
    | operator='not' expr                                                 # Unary
    | expr operator=('&&' | 'and') expr                                   # Binary
    | expr operator=('||' | 'or') expr                                    # Binary
    | expr operator='??' expr                                             # Binary
    | 'if' expr 'then' expr 'else' expr                                   # If
    ;

names: name (',' name)*;
path: name ('.' name)*;

// Only the words of expressions are reserved.
name
    : NAME | CURRENCY | PERCENTILE
    | 'import' | 'const' | 'param' | 'func' | 'sla' | 'property' | 'operator' | 'model' | 'use' | 'extends'
    | 'where' | 'per' | 'window' | 'minimum' | 'queries' | 'query' | 'require' | 'penalty' | 'each' | 'deadline'
    | 'fingerprint' | 'promised' | 'normally' | 'owner' | 'means' | 'needs' | 'reverse' | 'reason'
    | 'template' | 'from' | 'greatest' | 'of' | 'every' | 'run' | 'windows' | 'payout' | 'freshness' | 'allow' | 'period'
    | 'attainment' | 'by' | 'empty' | 'credit' | 'cap' | 'exclude' | 'blame' | 'because' | 'effective' | 'until'
    | 'test' | 'for' | 'send' | 'taking' | 'failing' | 'timing' | 'out' | 'with' | 'plan' | 'sample' | 'replay' | 'metrics'
    | 'expect' | 'at' | 'during' | 'trust' | 'updates'
    ;

PERCENTILE: 'p' DIGIT+ '.' DIGIT+;
CURRENCY: [A-Z] [A-Z] [A-Z];
NAME: LETTER (LETTER | DIGIT)*;
DATE: PAIR PAIR '-' PAIR '-' PAIR ([T ] CLOCK ('Z' | [+-] PAIR ':' PAIR)?)?;
CLOCK: DIGIT? DIGIT ':' PAIR (':' PAIR)?;
NUMBER: DECIMAL;
// A denominator, as in 100MB/s, is joined on after lexing: only the table of units can tell it from 1/speed.
QUANTITY: DECIMAL ('%' | LETTER (LETTER | DIGIT)*);
MONEY: [$€£] DECIMAL;
STRING: '"' ('\\' ~[\r\n] | ~["\\\r\n])* '"';
COMMENT: '#' ~[\r\n]* -> skip;
SPACE: [\p{White_Space};]+ -> skip;
// Left for the parser to refuse, so that every mistake is reported in one way.
OPEN_STRING: '"' ('\\' ~[\r\n] | ~["\\\r\n])*;
STRAY: .;

fragment DECIMAL: DIGIT+ ('_' DIGIT+)* ('.' DIGIT+)? ([eE] [+-]? DIGIT+)?;
fragment PAIR: DIGIT DIGIT;
fragment DIGIT: [0-9];
fragment LETTER: [\p{L}_];
