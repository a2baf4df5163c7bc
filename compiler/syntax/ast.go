// Package syntax parses .sla source into a tree. It is the only user of ANTLR
// and of the generated parser.
package syntax

// A File holds a source's declarations, by kind and in order.
type File struct {
	Imports    []*String
	Consts     []*Binding
	Params     []*Binding
	Funcs      []*Func
	SLAs       []*SLA
	Templates  []*Template
	Rivals     [][]*Name // of each `greatest of`
	Trusted    []*Name
	Updates    []*Binding // of a table to the condition on what refreshes it
	Reasons    []*Reason
	Properties []*Property
	Operators  []*Operator
	Models     []*Model
	Uses       []*Name
	Tests      []*Test

	// Lost holds the names of declarations that a syntax error made unreadable.
	// Their uses are not further mistakes.
	Lost []string
	// Incomplete says that declarations of unknown names were lost too, as with a broken import.
	Incomplete bool
}

// A Binding gives a name to a value.
type Binding struct {
	Name  *Name
	Value Expr
}

// A Func is a named expression with typed parameters.
type Func struct {
	Name       *Name
	Parameters []Parameter
	Body       Expr
}

// A Parameter is one of a Func's or a Template's.
type Parameter struct {
	Name              *Name
	Type              *Type
	Low, High, Preset Expr // any may be nil
}

// A Type is a word, or a product and quotient of words: bytes/s.
type Type struct {
	Span
	Above, Below []*Name
}

// An SLA is one contract, or some made from a template.
type SLA struct {
	Name    *Name
	Clauses []*Clause // for a template's, those that it adds
	Damaged bool      // a syntax error removed a part, so a missing clause is no further mistake

	Template  *Name // or nil
	Arguments []*Binding
	Table     *String // the file with a row for each tenant, or nil
}

// A Template is an SLA with parameters.
type Template struct {
	SLA
	Parameters []Parameter
}

// A Clause is a keyword and what follows it, in an SLA or a Property.
type Clause struct {
	Span
	Keyword  *Name     // may be two words: minimum run
	Operator string    // of `promised`
	Values   []Expr    // expressions and quoted texts
	Words    []*Name   // names that are not expressions: days, tables, operators
	Times    []*Name   // dates and times of day; for `effective`, its start and end, of which one may be nil
	Clauses  []*Clause // of `each query`
}

// A Reason words a circumstance that makes a party accountable.
type Reason struct {
	Party     *Name
	Text      *String
	Condition Expr
}

// A Property is a quantity that some party answers for.
type Property struct {
	Name           *Name
	Keys           []*Name
	Type           *Type // may be nil
	PerFingerprint bool
	Value          Expr // nil when it is supplied
	Traits         []*Clause
}

// An Operator declares a kind of plan node.
type Operator struct {
	Name, Extends *Name
	Pattern       *String
}

// A Model is a set of attribute rules.
type Model struct {
	Name    *Name
	Extends *Name // may be nil
	Rules   []*Rule
	Damaged bool
}

// A Rule gives the attributes of one operator.
type Rule struct {
	Operator  *Name
	Inputs    []*Name
	Variadic  bool // it takes any number of inputs
	Equations []*Equation
}

// An Equation sets one attribute.
type Equation struct {
	Binding
	Reverses []Expr
}

// An Expr is one of the types below.
type Expr interface{ At() Span }

type (
	// A Name is a word, or words joined by dots. tags["a"] is the name tags.a.
	Name struct {
		Span
		Value string
	}
	// A Quantity is a number with its unit, as written.
	Quantity struct {
		Span
		Value string
	}
	// A String is a quoted text, unescaped.
	String struct {
		Span
		Value string
	}
	// A Truth is true or false.
	Truth struct {
		Span
		Value bool
	}
	// A Call applies a function, an aggregate or a keyed property.
	Call struct {
		Span
		Name *Name
		Args []Expr
	}
	// A Unary has the operator - or !.
	Unary struct {
		Span
		Operator string
		Operand  Expr
	}
	// A Binary spells the operators `and` and `or` as && and ||.
	Binary struct {
		Span
		Operator    string
		Left, Right Expr
	}
	// An In tests whether a value is in a list.
	In struct {
		Span
		Value Expr
		List  []Expr
	}
	// An If chooses between two values.
	If struct {
		Span
		Condition, Then, Else Expr
	}
)
