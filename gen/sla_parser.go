// Code generated from SLA.g4 by ANTLR 4.13.2. DO NOT EDIT.

package gen // SLA
import (
	"fmt"
	"strconv"
	"sync"

	"github.com/antlr4-go/antlr/v4"
)

// Suppress unused import errors
var _ = fmt.Printf
var _ = strconv.Itoa
var _ = sync.Once{}

type SLAParser struct {
	*antlr.BaseParser
}

var SLAParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func slaParserInit() {
	staticData := &SLAParserStaticData
	staticData.LiteralNames = []string{
		"", "'import'", "'const'", "'='", "'param'", "'func'", "'('", "','",
		"')'", "'sla'", "'{'", "'}'", "'template'", "'greatest'", "'of'", "'trust'",
		"'updates'", "'where'", "'property'", "':'", "'per'", "'fingerprint'",
		"'operator'", "'extends'", "'matches'", "'model'", "'use'", "'reason'",
		"'if'", "'test'", "'in'", "'..'", "'from'", "'*'", "'/'", "'window'",
		"'every'", "'minimum'", "'run'", "'windows'", "'payout'", "'queries'",
		"'query'", "'require'", "'penalty'", "'each'", "'deadline'", "'freshness'",
		"'allow'", "'period'", "'attainment'", "'by'", "'empty'", "'credit'",
		"'cap'", "'exclude'", "'blame'", "'because'", "'effective'", "'until'",
		"'promised'", "'<='", "'>='", "'normally'", "'owner'", "'means'", "'needs'",
		"'...'", "'reverse'", "'for'", "'send'", "'taking'", "'failing'", "'timing'",
		"'out'", "'plan'", "'sample'", "'replay'", "'metrics'", "'expect'",
		"'at'", "'during'", "'with'", "'true'", "'false'", "'['", "']'", "'-'",
		"'!'", "'+'", "'not'", "'<'", "'>'", "'=='", "'!='", "'&&'", "'and'",
		"'||'", "'or'", "'??'", "'then'", "'else'", "'.'",
	}
	staticData.SymbolicNames = []string{
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "PERCENTILE", "CURRENCY", "NAME", "DATE", "CLOCK", "NUMBER", "QUANTITY",
		"MONEY", "STRING", "COMMENT", "SPACE", "OPEN_STRING", "STRAY",
	}
	staticData.RuleNames = []string{
		"file", "declaration", "parameter", "instance", "argument", "dimension",
		"factor", "clause", "effective", "trait", "member", "equation", "reverse",
		"step", "settings", "setting", "expr", "names", "path", "name",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 115, 627, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 1, 0, 5, 0, 42,
		8, 0, 10, 0, 12, 0, 45, 9, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 5, 1, 67, 8, 1, 10, 1, 12, 1, 70, 9, 1, 3, 1, 72, 8, 1, 1, 1, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 5, 1, 83, 8, 1, 10, 1, 12,
		1, 86, 9, 1, 1, 1, 3, 1, 89, 8, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		5, 1, 97, 8, 1, 10, 1, 12, 1, 100, 9, 1, 3, 1, 102, 8, 1, 1, 1, 1, 1, 1,
		1, 5, 1, 107, 8, 1, 10, 1, 12, 1, 110, 9, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 5, 1, 121, 8, 1, 10, 1, 12, 1, 124, 9, 1, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1, 137,
		8, 1, 1, 1, 1, 1, 3, 1, 141, 8, 1, 1, 1, 1, 1, 3, 1, 145, 8, 1, 1, 1, 1,
		1, 3, 1, 149, 8, 1, 1, 1, 5, 1, 152, 8, 1, 10, 1, 12, 1, 155, 9, 1, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 1, 168,
		8, 1, 1, 1, 1, 1, 5, 1, 172, 8, 1, 10, 1, 12, 1, 175, 9, 1, 1, 1, 1, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 5, 1, 192, 8, 1, 10, 1, 12, 1, 195, 9, 1, 1, 1, 3, 1, 198, 8, 1,
		1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 2, 208, 8, 2, 1, 2,
		1, 2, 3, 2, 212, 8, 2, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 5, 3, 220, 8,
		3, 10, 3, 12, 3, 223, 9, 3, 3, 3, 225, 8, 3, 1, 3, 3, 3, 228, 8, 3, 1,
		3, 1, 3, 3, 3, 232, 8, 3, 1, 3, 1, 3, 3, 3, 236, 8, 3, 1, 3, 3, 3, 239,
		8, 3, 1, 4, 1, 4, 1, 4, 1, 4, 1, 5, 1, 5, 1, 5, 5, 5, 248, 8, 5, 10, 5,
		12, 5, 251, 9, 5, 1, 6, 1, 6, 3, 6, 255, 8, 6, 1, 7, 1, 7, 1, 7, 1, 7,
		1, 7, 1, 7, 5, 7, 263, 8, 7, 10, 7, 12, 7, 266, 9, 7, 1, 7, 1, 7, 1, 7,
		1, 7, 3, 7, 272, 8, 7, 1, 7, 1, 7, 1, 7, 1, 7, 3, 7, 278, 8, 7, 1, 7, 1,
		7, 1, 7, 1, 7, 1, 7, 1, 7, 3, 7, 286, 8, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1,
		7, 1, 7, 1, 7, 1, 7, 5, 7, 296, 8, 7, 10, 7, 12, 7, 299, 9, 7, 1, 7, 1,
		7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 5, 7, 310, 8, 7, 10, 7, 12,
		7, 313, 9, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 3, 7, 321, 8, 7, 1, 7,
		1, 7, 3, 7, 325, 8, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7,
		1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 3, 7, 345,
		8, 7, 1, 7, 1, 7, 1, 7, 3, 7, 350, 8, 7, 3, 7, 352, 8, 7, 1, 7, 1, 7, 3,
		7, 356, 8, 7, 1, 7, 3, 7, 359, 8, 7, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 3, 8,
		366, 8, 8, 1, 8, 1, 8, 3, 8, 370, 8, 8, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1,
		9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 4, 9, 386, 8, 9, 11,
		9, 12, 9, 387, 1, 9, 1, 9, 3, 9, 392, 8, 9, 1, 10, 1, 10, 1, 10, 1, 10,
		3, 10, 398, 8, 10, 3, 10, 400, 8, 10, 1, 10, 3, 10, 403, 8, 10, 1, 10,
		1, 10, 5, 10, 407, 8, 10, 10, 10, 12, 10, 410, 9, 10, 1, 10, 1, 10, 1,
		10, 3, 10, 415, 8, 10, 1, 11, 1, 11, 1, 11, 1, 11, 5, 11, 421, 8, 11, 10,
		11, 12, 11, 424, 9, 11, 1, 12, 1, 12, 1, 12, 1, 13, 1, 13, 1, 13, 1, 13,
		3, 13, 433, 8, 13, 1, 13, 1, 13, 1, 13, 1, 13, 3, 13, 439, 8, 13, 1, 13,
		1, 13, 1, 13, 3, 13, 444, 8, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 3,
		13, 451, 8, 13, 1, 13, 3, 13, 454, 8, 13, 1, 13, 1, 13, 1, 13, 1, 13, 4,
		13, 460, 8, 13, 11, 13, 12, 13, 461, 3, 13, 464, 8, 13, 3, 13, 466, 8,
		13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 5, 13, 474, 8, 13, 10, 13,
		12, 13, 477, 9, 13, 1, 13, 3, 13, 480, 8, 13, 1, 13, 1, 13, 1, 13, 1, 13,
		1, 13, 1, 13, 1, 13, 1, 13, 1, 13, 3, 13, 491, 8, 13, 1, 13, 3, 13, 494,
		8, 13, 1, 13, 1, 13, 3, 13, 498, 8, 13, 3, 13, 500, 8, 13, 1, 14, 1, 14,
		1, 14, 1, 14, 5, 14, 506, 8, 14, 10, 14, 12, 14, 509, 9, 14, 1, 15, 1,
		15, 1, 15, 1, 15, 1, 16, 1, 16, 1, 16, 3, 16, 518, 8, 16, 1, 16, 1, 16,
		3, 16, 522, 8, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 5,
		16, 531, 8, 16, 10, 16, 12, 16, 534, 9, 16, 3, 16, 536, 8, 16, 1, 16, 1,
		16, 1, 16, 1, 16, 3, 16, 542, 8, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16,
		1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 3,
		16, 559, 8, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16,
		3, 16, 569, 8, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1,
		16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 3, 16, 587,
		8, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 5, 16, 594, 8, 16, 10, 16, 12,
		16, 597, 9, 16, 1, 16, 3, 16, 600, 8, 16, 1, 16, 1, 16, 5, 16, 604, 8,
		16, 10, 16, 12, 16, 607, 9, 16, 1, 17, 1, 17, 1, 17, 5, 17, 612, 8, 17,
		10, 17, 12, 17, 615, 9, 17, 1, 18, 1, 18, 1, 18, 5, 18, 620, 8, 18, 10,
		18, 12, 18, 623, 9, 18, 1, 19, 1, 19, 1, 19, 0, 1, 32, 20, 0, 2, 4, 6,
		8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 0, 12, 1,
		0, 33, 34, 1, 0, 41, 42, 1, 0, 61, 62, 1, 0, 77, 78, 1, 0, 80, 81, 1, 0,
		83, 84, 1, 0, 87, 88, 2, 0, 87, 87, 89, 89, 2, 0, 61, 62, 91, 94, 1, 0,
		95, 96, 1, 0, 97, 98, 12, 0, 1, 2, 4, 5, 9, 9, 12, 18, 20, 23, 25, 27,
		29, 29, 32, 32, 35, 60, 63, 66, 68, 82, 103, 105, 741, 0, 43, 1, 0, 0,
		0, 2, 197, 1, 0, 0, 0, 4, 199, 1, 0, 0, 0, 6, 213, 1, 0, 0, 0, 8, 240,
		1, 0, 0, 0, 10, 244, 1, 0, 0, 0, 12, 254, 1, 0, 0, 0, 14, 358, 1, 0, 0,
		0, 16, 360, 1, 0, 0, 0, 18, 391, 1, 0, 0, 0, 20, 414, 1, 0, 0, 0, 22, 416,
		1, 0, 0, 0, 24, 425, 1, 0, 0, 0, 26, 499, 1, 0, 0, 0, 28, 501, 1, 0, 0,
		0, 30, 510, 1, 0, 0, 0, 32, 558, 1, 0, 0, 0, 34, 608, 1, 0, 0, 0, 36, 616,
		1, 0, 0, 0, 38, 624, 1, 0, 0, 0, 40, 42, 3, 2, 1, 0, 41, 40, 1, 0, 0, 0,
		42, 45, 1, 0, 0, 0, 43, 41, 1, 0, 0, 0, 43, 44, 1, 0, 0, 0, 44, 46, 1,
		0, 0, 0, 45, 43, 1, 0, 0, 0, 46, 47, 5, 0, 0, 1, 47, 1, 1, 0, 0, 0, 48,
		49, 5, 1, 0, 0, 49, 198, 5, 111, 0, 0, 50, 51, 5, 2, 0, 0, 51, 52, 3, 38,
		19, 0, 52, 53, 5, 3, 0, 0, 53, 54, 3, 32, 16, 0, 54, 198, 1, 0, 0, 0, 55,
		56, 5, 4, 0, 0, 56, 57, 3, 38, 19, 0, 57, 58, 5, 3, 0, 0, 58, 59, 3, 32,
		16, 0, 59, 198, 1, 0, 0, 0, 60, 61, 5, 5, 0, 0, 61, 62, 3, 38, 19, 0, 62,
		71, 5, 6, 0, 0, 63, 68, 3, 4, 2, 0, 64, 65, 5, 7, 0, 0, 65, 67, 3, 4, 2,
		0, 66, 64, 1, 0, 0, 0, 67, 70, 1, 0, 0, 0, 68, 66, 1, 0, 0, 0, 68, 69,
		1, 0, 0, 0, 69, 72, 1, 0, 0, 0, 70, 68, 1, 0, 0, 0, 71, 63, 1, 0, 0, 0,
		71, 72, 1, 0, 0, 0, 72, 73, 1, 0, 0, 0, 73, 74, 5, 8, 0, 0, 74, 75, 5,
		3, 0, 0, 75, 76, 3, 32, 16, 0, 76, 198, 1, 0, 0, 0, 77, 78, 5, 9, 0, 0,
		78, 88, 3, 38, 19, 0, 79, 89, 3, 6, 3, 0, 80, 84, 5, 10, 0, 0, 81, 83,
		3, 14, 7, 0, 82, 81, 1, 0, 0, 0, 83, 86, 1, 0, 0, 0, 84, 82, 1, 0, 0, 0,
		84, 85, 1, 0, 0, 0, 85, 87, 1, 0, 0, 0, 86, 84, 1, 0, 0, 0, 87, 89, 5,
		11, 0, 0, 88, 79, 1, 0, 0, 0, 88, 80, 1, 0, 0, 0, 89, 198, 1, 0, 0, 0,
		90, 91, 5, 12, 0, 0, 91, 92, 3, 38, 19, 0, 92, 101, 5, 6, 0, 0, 93, 98,
		3, 4, 2, 0, 94, 95, 5, 7, 0, 0, 95, 97, 3, 4, 2, 0, 96, 94, 1, 0, 0, 0,
		97, 100, 1, 0, 0, 0, 98, 96, 1, 0, 0, 0, 98, 99, 1, 0, 0, 0, 99, 102, 1,
		0, 0, 0, 100, 98, 1, 0, 0, 0, 101, 93, 1, 0, 0, 0, 101, 102, 1, 0, 0, 0,
		102, 103, 1, 0, 0, 0, 103, 104, 5, 8, 0, 0, 104, 108, 5, 10, 0, 0, 105,
		107, 3, 14, 7, 0, 106, 105, 1, 0, 0, 0, 107, 110, 1, 0, 0, 0, 108, 106,
		1, 0, 0, 0, 108, 109, 1, 0, 0, 0, 109, 111, 1, 0, 0, 0, 110, 108, 1, 0,
		0, 0, 111, 112, 5, 11, 0, 0, 112, 198, 1, 0, 0, 0, 113, 114, 5, 13, 0,
		0, 114, 115, 5, 14, 0, 0, 115, 198, 3, 34, 17, 0, 116, 117, 5, 15, 0, 0,
		117, 122, 3, 36, 18, 0, 118, 119, 5, 7, 0, 0, 119, 121, 3, 36, 18, 0, 120,
		118, 1, 0, 0, 0, 121, 124, 1, 0, 0, 0, 122, 120, 1, 0, 0, 0, 122, 123,
		1, 0, 0, 0, 123, 198, 1, 0, 0, 0, 124, 122, 1, 0, 0, 0, 125, 126, 5, 16,
		0, 0, 126, 127, 3, 36, 18, 0, 127, 128, 5, 17, 0, 0, 128, 129, 3, 32, 16,
		0, 129, 198, 1, 0, 0, 0, 130, 131, 5, 18, 0, 0, 131, 136, 3, 36, 18, 0,
		132, 133, 5, 6, 0, 0, 133, 134, 3, 34, 17, 0, 134, 135, 5, 8, 0, 0, 135,
		137, 1, 0, 0, 0, 136, 132, 1, 0, 0, 0, 136, 137, 1, 0, 0, 0, 137, 140,
		1, 0, 0, 0, 138, 139, 5, 19, 0, 0, 139, 141, 3, 10, 5, 0, 140, 138, 1,
		0, 0, 0, 140, 141, 1, 0, 0, 0, 141, 144, 1, 0, 0, 0, 142, 143, 5, 20, 0,
		0, 143, 145, 5, 21, 0, 0, 144, 142, 1, 0, 0, 0, 144, 145, 1, 0, 0, 0, 145,
		148, 1, 0, 0, 0, 146, 147, 5, 3, 0, 0, 147, 149, 3, 32, 16, 0, 148, 146,
		1, 0, 0, 0, 148, 149, 1, 0, 0, 0, 149, 153, 1, 0, 0, 0, 150, 152, 3, 18,
		9, 0, 151, 150, 1, 0, 0, 0, 152, 155, 1, 0, 0, 0, 153, 151, 1, 0, 0, 0,
		153, 154, 1, 0, 0, 0, 154, 198, 1, 0, 0, 0, 155, 153, 1, 0, 0, 0, 156,
		157, 5, 22, 0, 0, 157, 158, 3, 38, 19, 0, 158, 159, 5, 23, 0, 0, 159, 160,
		3, 38, 19, 0, 160, 161, 5, 24, 0, 0, 161, 162, 5, 111, 0, 0, 162, 198,
		1, 0, 0, 0, 163, 164, 5, 25, 0, 0, 164, 167, 3, 38, 19, 0, 165, 166, 5,
		23, 0, 0, 166, 168, 3, 38, 19, 0, 167, 165, 1, 0, 0, 0, 167, 168, 1, 0,
		0, 0, 168, 169, 1, 0, 0, 0, 169, 173, 5, 10, 0, 0, 170, 172, 3, 20, 10,
		0, 171, 170, 1, 0, 0, 0, 172, 175, 1, 0, 0, 0, 173, 171, 1, 0, 0, 0, 173,
		174, 1, 0, 0, 0, 174, 176, 1, 0, 0, 0, 175, 173, 1, 0, 0, 0, 176, 177,
		5, 11, 0, 0, 177, 198, 1, 0, 0, 0, 178, 179, 5, 26, 0, 0, 179, 180, 5,
		25, 0, 0, 180, 198, 3, 38, 19, 0, 181, 182, 5, 27, 0, 0, 182, 183, 3, 38,
		19, 0, 183, 184, 5, 111, 0, 0, 184, 185, 5, 28, 0, 0, 185, 186, 3, 32,
		16, 0, 186, 198, 1, 0, 0, 0, 187, 188, 5, 29, 0, 0, 188, 189, 5, 111, 0,
		0, 189, 193, 5, 10, 0, 0, 190, 192, 3, 26, 13, 0, 191, 190, 1, 0, 0, 0,
		192, 195, 1, 0, 0, 0, 193, 191, 1, 0, 0, 0, 193, 194, 1, 0, 0, 0, 194,
		196, 1, 0, 0, 0, 195, 193, 1, 0, 0, 0, 196, 198, 5, 11, 0, 0, 197, 48,
		1, 0, 0, 0, 197, 50, 1, 0, 0, 0, 197, 55, 1, 0, 0, 0, 197, 60, 1, 0, 0,
		0, 197, 77, 1, 0, 0, 0, 197, 90, 1, 0, 0, 0, 197, 113, 1, 0, 0, 0, 197,
		116, 1, 0, 0, 0, 197, 125, 1, 0, 0, 0, 197, 130, 1, 0, 0, 0, 197, 156,
		1, 0, 0, 0, 197, 163, 1, 0, 0, 0, 197, 178, 1, 0, 0, 0, 197, 181, 1, 0,
		0, 0, 197, 187, 1, 0, 0, 0, 198, 3, 1, 0, 0, 0, 199, 200, 3, 38, 19, 0,
		200, 201, 5, 19, 0, 0, 201, 207, 3, 10, 5, 0, 202, 203, 5, 30, 0, 0, 203,
		204, 3, 32, 16, 0, 204, 205, 5, 31, 0, 0, 205, 206, 3, 32, 16, 0, 206,
		208, 1, 0, 0, 0, 207, 202, 1, 0, 0, 0, 207, 208, 1, 0, 0, 0, 208, 211,
		1, 0, 0, 0, 209, 210, 5, 3, 0, 0, 210, 212, 3, 32, 16, 0, 211, 209, 1,
		0, 0, 0, 211, 212, 1, 0, 0, 0, 212, 5, 1, 0, 0, 0, 213, 214, 5, 3, 0, 0,
		214, 227, 3, 38, 19, 0, 215, 224, 5, 6, 0, 0, 216, 221, 3, 8, 4, 0, 217,
		218, 5, 7, 0, 0, 218, 220, 3, 8, 4, 0, 219, 217, 1, 0, 0, 0, 220, 223,
		1, 0, 0, 0, 221, 219, 1, 0, 0, 0, 221, 222, 1, 0, 0, 0, 222, 225, 1, 0,
		0, 0, 223, 221, 1, 0, 0, 0, 224, 216, 1, 0, 0, 0, 224, 225, 1, 0, 0, 0,
		225, 226, 1, 0, 0, 0, 226, 228, 5, 8, 0, 0, 227, 215, 1, 0, 0, 0, 227,
		228, 1, 0, 0, 0, 228, 231, 1, 0, 0, 0, 229, 230, 5, 32, 0, 0, 230, 232,
		5, 111, 0, 0, 231, 229, 1, 0, 0, 0, 231, 232, 1, 0, 0, 0, 232, 235, 1,
		0, 0, 0, 233, 234, 5, 17, 0, 0, 234, 236, 3, 32, 16, 0, 235, 233, 1, 0,
		0, 0, 235, 236, 1, 0, 0, 0, 236, 238, 1, 0, 0, 0, 237, 239, 3, 16, 8, 0,
		238, 237, 1, 0, 0, 0, 238, 239, 1, 0, 0, 0, 239, 7, 1, 0, 0, 0, 240, 241,
		3, 38, 19, 0, 241, 242, 5, 19, 0, 0, 242, 243, 3, 32, 16, 0, 243, 9, 1,
		0, 0, 0, 244, 249, 3, 12, 6, 0, 245, 246, 7, 0, 0, 0, 246, 248, 3, 12,
		6, 0, 247, 245, 1, 0, 0, 0, 248, 251, 1, 0, 0, 0, 249, 247, 1, 0, 0, 0,
		249, 250, 1, 0, 0, 0, 250, 11, 1, 0, 0, 0, 251, 249, 1, 0, 0, 0, 252, 255,
		3, 38, 19, 0, 253, 255, 5, 108, 0, 0, 254, 252, 1, 0, 0, 0, 254, 253, 1,
		0, 0, 0, 255, 13, 1, 0, 0, 0, 256, 257, 5, 17, 0, 0, 257, 359, 3, 32, 16,
		0, 258, 259, 5, 20, 0, 0, 259, 264, 3, 32, 16, 0, 260, 261, 5, 7, 0, 0,
		261, 263, 3, 32, 16, 0, 262, 260, 1, 0, 0, 0, 263, 266, 1, 0, 0, 0, 264,
		262, 1, 0, 0, 0, 264, 265, 1, 0, 0, 0, 265, 359, 1, 0, 0, 0, 266, 264,
		1, 0, 0, 0, 267, 268, 5, 35, 0, 0, 268, 271, 3, 32, 16, 0, 269, 270, 5,
		36, 0, 0, 270, 272, 3, 32, 16, 0, 271, 269, 1, 0, 0, 0, 271, 272, 1, 0,
		0, 0, 272, 359, 1, 0, 0, 0, 273, 274, 5, 37, 0, 0, 274, 275, 5, 38, 0,
		0, 275, 277, 3, 32, 16, 0, 276, 278, 5, 39, 0, 0, 277, 276, 1, 0, 0, 0,
		277, 278, 1, 0, 0, 0, 278, 359, 1, 0, 0, 0, 279, 280, 5, 37, 0, 0, 280,
		281, 5, 40, 0, 0, 281, 359, 3, 32, 16, 0, 282, 283, 5, 37, 0, 0, 283, 285,
		3, 32, 16, 0, 284, 286, 7, 1, 0, 0, 285, 284, 1, 0, 0, 0, 285, 286, 1,
		0, 0, 0, 286, 359, 1, 0, 0, 0, 287, 288, 5, 43, 0, 0, 288, 359, 3, 32,
		16, 0, 289, 290, 5, 44, 0, 0, 290, 359, 3, 32, 16, 0, 291, 292, 5, 45,
		0, 0, 292, 293, 5, 42, 0, 0, 293, 297, 5, 10, 0, 0, 294, 296, 3, 14, 7,
		0, 295, 294, 1, 0, 0, 0, 296, 299, 1, 0, 0, 0, 297, 295, 1, 0, 0, 0, 297,
		298, 1, 0, 0, 0, 298, 300, 1, 0, 0, 0, 299, 297, 1, 0, 0, 0, 300, 359,
		5, 11, 0, 0, 301, 302, 5, 46, 0, 0, 302, 359, 3, 32, 16, 0, 303, 304, 5,
		47, 0, 0, 304, 305, 3, 32, 16, 0, 305, 306, 5, 14, 0, 0, 306, 311, 3, 36,
		18, 0, 307, 308, 5, 7, 0, 0, 308, 310, 3, 36, 18, 0, 309, 307, 1, 0, 0,
		0, 310, 313, 1, 0, 0, 0, 311, 309, 1, 0, 0, 0, 311, 312, 1, 0, 0, 0, 312,
		359, 1, 0, 0, 0, 313, 311, 1, 0, 0, 0, 314, 315, 5, 48, 0, 0, 315, 359,
		3, 34, 17, 0, 316, 317, 5, 49, 0, 0, 317, 320, 3, 38, 19, 0, 318, 319,
		5, 32, 0, 0, 319, 321, 5, 106, 0, 0, 320, 318, 1, 0, 0, 0, 320, 321, 1,
		0, 0, 0, 321, 324, 1, 0, 0, 0, 322, 323, 5, 30, 0, 0, 323, 325, 5, 111,
		0, 0, 324, 322, 1, 0, 0, 0, 324, 325, 1, 0, 0, 0, 325, 359, 1, 0, 0, 0,
		326, 327, 5, 50, 0, 0, 327, 328, 5, 51, 0, 0, 328, 359, 3, 38, 19, 0, 329,
		330, 5, 52, 0, 0, 330, 331, 5, 39, 0, 0, 331, 359, 3, 38, 19, 0, 332, 333,
		5, 53, 0, 0, 333, 359, 3, 32, 16, 0, 334, 335, 5, 54, 0, 0, 335, 359, 3,
		32, 16, 0, 336, 337, 5, 55, 0, 0, 337, 338, 5, 56, 0, 0, 338, 359, 3, 34,
		17, 0, 339, 351, 5, 55, 0, 0, 340, 344, 3, 34, 17, 0, 341, 342, 5, 107,
		0, 0, 342, 343, 5, 31, 0, 0, 343, 345, 5, 107, 0, 0, 344, 341, 1, 0, 0,
		0, 344, 345, 1, 0, 0, 0, 345, 352, 1, 0, 0, 0, 346, 349, 5, 106, 0, 0,
		347, 348, 5, 31, 0, 0, 348, 350, 5, 106, 0, 0, 349, 347, 1, 0, 0, 0, 349,
		350, 1, 0, 0, 0, 350, 352, 1, 0, 0, 0, 351, 340, 1, 0, 0, 0, 351, 346,
		1, 0, 0, 0, 352, 355, 1, 0, 0, 0, 353, 354, 5, 57, 0, 0, 354, 356, 5, 111,
		0, 0, 355, 353, 1, 0, 0, 0, 355, 356, 1, 0, 0, 0, 356, 359, 1, 0, 0, 0,
		357, 359, 3, 16, 8, 0, 358, 256, 1, 0, 0, 0, 358, 258, 1, 0, 0, 0, 358,
		267, 1, 0, 0, 0, 358, 273, 1, 0, 0, 0, 358, 279, 1, 0, 0, 0, 358, 282,
		1, 0, 0, 0, 358, 287, 1, 0, 0, 0, 358, 289, 1, 0, 0, 0, 358, 291, 1, 0,
		0, 0, 358, 301, 1, 0, 0, 0, 358, 303, 1, 0, 0, 0, 358, 314, 1, 0, 0, 0,
		358, 316, 1, 0, 0, 0, 358, 326, 1, 0, 0, 0, 358, 329, 1, 0, 0, 0, 358,
		332, 1, 0, 0, 0, 358, 334, 1, 0, 0, 0, 358, 336, 1, 0, 0, 0, 358, 339,
		1, 0, 0, 0, 358, 357, 1, 0, 0, 0, 359, 15, 1, 0, 0, 0, 360, 369, 5, 58,
		0, 0, 361, 362, 5, 32, 0, 0, 362, 365, 5, 106, 0, 0, 363, 364, 5, 59, 0,
		0, 364, 366, 5, 106, 0, 0, 365, 363, 1, 0, 0, 0, 365, 366, 1, 0, 0, 0,
		366, 370, 1, 0, 0, 0, 367, 368, 5, 59, 0, 0, 368, 370, 5, 106, 0, 0, 369,
		361, 1, 0, 0, 0, 369, 367, 1, 0, 0, 0, 370, 17, 1, 0, 0, 0, 371, 372, 5,
		60, 0, 0, 372, 373, 7, 2, 0, 0, 373, 392, 3, 32, 16, 0, 374, 375, 5, 63,
		0, 0, 375, 392, 3, 32, 16, 0, 376, 377, 5, 64, 0, 0, 377, 392, 3, 32, 16,
		0, 378, 379, 5, 65, 0, 0, 379, 392, 5, 111, 0, 0, 380, 381, 5, 66, 0, 0,
		381, 392, 5, 111, 0, 0, 382, 383, 5, 32, 0, 0, 383, 385, 3, 38, 19, 0,
		384, 386, 5, 111, 0, 0, 385, 384, 1, 0, 0, 0, 386, 387, 1, 0, 0, 0, 387,
		385, 1, 0, 0, 0, 387, 388, 1, 0, 0, 0, 388, 392, 1, 0, 0, 0, 389, 390,
		5, 36, 0, 0, 390, 392, 3, 32, 16, 0, 391, 371, 1, 0, 0, 0, 391, 374, 1,
		0, 0, 0, 391, 376, 1, 0, 0, 0, 391, 378, 1, 0, 0, 0, 391, 380, 1, 0, 0,
		0, 391, 382, 1, 0, 0, 0, 391, 389, 1, 0, 0, 0, 392, 19, 1, 0, 0, 0, 393,
		402, 3, 38, 19, 0, 394, 399, 5, 6, 0, 0, 395, 397, 3, 34, 17, 0, 396, 398,
		5, 67, 0, 0, 397, 396, 1, 0, 0, 0, 397, 398, 1, 0, 0, 0, 398, 400, 1, 0,
		0, 0, 399, 395, 1, 0, 0, 0, 399, 400, 1, 0, 0, 0, 400, 401, 1, 0, 0, 0,
		401, 403, 5, 8, 0, 0, 402, 394, 1, 0, 0, 0, 402, 403, 1, 0, 0, 0, 403,
		404, 1, 0, 0, 0, 404, 408, 5, 10, 0, 0, 405, 407, 3, 22, 11, 0, 406, 405,
		1, 0, 0, 0, 407, 410, 1, 0, 0, 0, 408, 406, 1, 0, 0, 0, 408, 409, 1, 0,
		0, 0, 409, 411, 1, 0, 0, 0, 410, 408, 1, 0, 0, 0, 411, 412, 5, 11, 0, 0,
		412, 415, 1, 0, 0, 0, 413, 415, 3, 22, 11, 0, 414, 393, 1, 0, 0, 0, 414,
		413, 1, 0, 0, 0, 415, 21, 1, 0, 0, 0, 416, 417, 3, 36, 18, 0, 417, 418,
		5, 3, 0, 0, 418, 422, 3, 32, 16, 0, 419, 421, 3, 24, 12, 0, 420, 419, 1,
		0, 0, 0, 421, 424, 1, 0, 0, 0, 422, 420, 1, 0, 0, 0, 422, 423, 1, 0, 0,
		0, 423, 23, 1, 0, 0, 0, 424, 422, 1, 0, 0, 0, 425, 426, 5, 68, 0, 0, 426,
		427, 3, 32, 16, 0, 427, 25, 1, 0, 0, 0, 428, 429, 5, 32, 0, 0, 429, 432,
		5, 106, 0, 0, 430, 431, 5, 30, 0, 0, 431, 433, 5, 111, 0, 0, 432, 430,
		1, 0, 0, 0, 432, 433, 1, 0, 0, 0, 433, 500, 1, 0, 0, 0, 434, 435, 5, 69,
		0, 0, 435, 439, 3, 32, 16, 0, 436, 437, 5, 59, 0, 0, 437, 439, 5, 106,
		0, 0, 438, 434, 1, 0, 0, 0, 438, 436, 1, 0, 0, 0, 439, 500, 1, 0, 0, 0,
		440, 441, 5, 70, 0, 0, 441, 443, 3, 32, 16, 0, 442, 444, 7, 1, 0, 0, 443,
		442, 1, 0, 0, 0, 443, 444, 1, 0, 0, 0, 444, 450, 1, 0, 0, 0, 445, 446,
		5, 71, 0, 0, 446, 451, 3, 32, 16, 0, 447, 451, 5, 72, 0, 0, 448, 449, 5,
		73, 0, 0, 449, 451, 5, 74, 0, 0, 450, 445, 1, 0, 0, 0, 450, 447, 1, 0,
		0, 0, 450, 448, 1, 0, 0, 0, 451, 453, 1, 0, 0, 0, 452, 454, 3, 28, 14,
		0, 453, 452, 1, 0, 0, 0, 453, 454, 1, 0, 0, 0, 454, 465, 1, 0, 0, 0, 455,
		463, 5, 75, 0, 0, 456, 457, 5, 32, 0, 0, 457, 464, 5, 111, 0, 0, 458, 460,
		5, 111, 0, 0, 459, 458, 1, 0, 0, 0, 460, 461, 1, 0, 0, 0, 461, 459, 1,
		0, 0, 0, 461, 462, 1, 0, 0, 0, 462, 464, 1, 0, 0, 0, 463, 456, 1, 0, 0,
		0, 463, 459, 1, 0, 0, 0, 464, 466, 1, 0, 0, 0, 465, 455, 1, 0, 0, 0, 465,
		466, 1, 0, 0, 0, 466, 500, 1, 0, 0, 0, 467, 468, 5, 76, 0, 0, 468, 479,
		3, 36, 18, 0, 469, 470, 5, 6, 0, 0, 470, 475, 5, 111, 0, 0, 471, 472, 5,
		7, 0, 0, 472, 474, 5, 111, 0, 0, 473, 471, 1, 0, 0, 0, 474, 477, 1, 0,
		0, 0, 475, 473, 1, 0, 0, 0, 475, 476, 1, 0, 0, 0, 476, 478, 1, 0, 0, 0,
		477, 475, 1, 0, 0, 0, 478, 480, 5, 8, 0, 0, 479, 469, 1, 0, 0, 0, 479,
		480, 1, 0, 0, 0, 480, 481, 1, 0, 0, 0, 481, 482, 5, 3, 0, 0, 482, 483,
		3, 32, 16, 0, 483, 500, 1, 0, 0, 0, 484, 485, 7, 3, 0, 0, 485, 500, 5,
		111, 0, 0, 486, 487, 5, 79, 0, 0, 487, 490, 3, 32, 16, 0, 488, 489, 5,
		14, 0, 0, 489, 491, 3, 38, 19, 0, 490, 488, 1, 0, 0, 0, 490, 491, 1, 0,
		0, 0, 491, 493, 1, 0, 0, 0, 492, 494, 3, 28, 14, 0, 493, 492, 1, 0, 0,
		0, 493, 494, 1, 0, 0, 0, 494, 497, 1, 0, 0, 0, 495, 496, 7, 4, 0, 0, 496,
		498, 5, 106, 0, 0, 497, 495, 1, 0, 0, 0, 497, 498, 1, 0, 0, 0, 498, 500,
		1, 0, 0, 0, 499, 428, 1, 0, 0, 0, 499, 438, 1, 0, 0, 0, 499, 440, 1, 0,
		0, 0, 499, 467, 1, 0, 0, 0, 499, 484, 1, 0, 0, 0, 499, 486, 1, 0, 0, 0,
		500, 27, 1, 0, 0, 0, 501, 502, 5, 82, 0, 0, 502, 507, 3, 30, 15, 0, 503,
		504, 5, 7, 0, 0, 504, 506, 3, 30, 15, 0, 505, 503, 1, 0, 0, 0, 506, 509,
		1, 0, 0, 0, 507, 505, 1, 0, 0, 0, 507, 508, 1, 0, 0, 0, 508, 29, 1, 0,
		0, 0, 509, 507, 1, 0, 0, 0, 510, 511, 3, 36, 18, 0, 511, 512, 5, 19, 0,
		0, 512, 513, 3, 32, 16, 0, 513, 31, 1, 0, 0, 0, 514, 521, 6, 16, -1, 0,
		515, 517, 5, 108, 0, 0, 516, 518, 5, 104, 0, 0, 517, 516, 1, 0, 0, 0, 517,
		518, 1, 0, 0, 0, 518, 522, 1, 0, 0, 0, 519, 522, 5, 109, 0, 0, 520, 522,
		5, 110, 0, 0, 521, 515, 1, 0, 0, 0, 521, 519, 1, 0, 0, 0, 521, 520, 1,
		0, 0, 0, 522, 559, 1, 0, 0, 0, 523, 559, 5, 111, 0, 0, 524, 559, 7, 5,
		0, 0, 525, 541, 3, 36, 18, 0, 526, 535, 5, 6, 0, 0, 527, 532, 3, 32, 16,
		0, 528, 529, 5, 7, 0, 0, 529, 531, 3, 32, 16, 0, 530, 528, 1, 0, 0, 0,
		531, 534, 1, 0, 0, 0, 532, 530, 1, 0, 0, 0, 532, 533, 1, 0, 0, 0, 533,
		536, 1, 0, 0, 0, 534, 532, 1, 0, 0, 0, 535, 527, 1, 0, 0, 0, 535, 536,
		1, 0, 0, 0, 536, 537, 1, 0, 0, 0, 537, 542, 5, 8, 0, 0, 538, 539, 5, 85,
		0, 0, 539, 540, 5, 111, 0, 0, 540, 542, 5, 86, 0, 0, 541, 526, 1, 0, 0,
		0, 541, 538, 1, 0, 0, 0, 541, 542, 1, 0, 0, 0, 542, 559, 1, 0, 0, 0, 543,
		544, 5, 6, 0, 0, 544, 545, 3, 32, 16, 0, 545, 546, 5, 8, 0, 0, 546, 559,
		1, 0, 0, 0, 547, 548, 7, 6, 0, 0, 548, 559, 3, 32, 16, 11, 549, 550, 5,
		90, 0, 0, 550, 559, 3, 32, 16, 5, 551, 552, 5, 28, 0, 0, 552, 553, 3, 32,
		16, 0, 553, 554, 5, 100, 0, 0, 554, 555, 3, 32, 16, 0, 555, 556, 5, 101,
		0, 0, 556, 557, 3, 32, 16, 1, 557, 559, 1, 0, 0, 0, 558, 514, 1, 0, 0,
		0, 558, 523, 1, 0, 0, 0, 558, 524, 1, 0, 0, 0, 558, 525, 1, 0, 0, 0, 558,
		543, 1, 0, 0, 0, 558, 547, 1, 0, 0, 0, 558, 549, 1, 0, 0, 0, 558, 551,
		1, 0, 0, 0, 559, 605, 1, 0, 0, 0, 560, 561, 10, 10, 0, 0, 561, 562, 7,
		0, 0, 0, 562, 604, 3, 32, 16, 11, 563, 564, 10, 9, 0, 0, 564, 565, 7, 7,
		0, 0, 565, 604, 3, 32, 16, 10, 566, 568, 10, 7, 0, 0, 567, 569, 5, 90,
		0, 0, 568, 567, 1, 0, 0, 0, 568, 569, 1, 0, 0, 0, 569, 570, 1, 0, 0, 0,
		570, 571, 5, 24, 0, 0, 571, 604, 3, 32, 16, 8, 572, 573, 10, 6, 0, 0, 573,
		574, 7, 8, 0, 0, 574, 604, 3, 32, 16, 7, 575, 576, 10, 4, 0, 0, 576, 577,
		7, 9, 0, 0, 577, 604, 3, 32, 16, 5, 578, 579, 10, 3, 0, 0, 579, 580, 7,
		10, 0, 0, 580, 604, 3, 32, 16, 4, 581, 582, 10, 2, 0, 0, 582, 583, 5, 99,
		0, 0, 583, 604, 3, 32, 16, 3, 584, 586, 10, 8, 0, 0, 585, 587, 5, 90, 0,
		0, 586, 585, 1, 0, 0, 0, 586, 587, 1, 0, 0, 0, 587, 588, 1, 0, 0, 0, 588,
		589, 5, 30, 0, 0, 589, 590, 5, 85, 0, 0, 590, 595, 3, 32, 16, 0, 591, 592,
		5, 7, 0, 0, 592, 594, 3, 32, 16, 0, 593, 591, 1, 0, 0, 0, 594, 597, 1,
		0, 0, 0, 595, 593, 1, 0, 0, 0, 595, 596, 1, 0, 0, 0, 596, 599, 1, 0, 0,
		0, 597, 595, 1, 0, 0, 0, 598, 600, 5, 7, 0, 0, 599, 598, 1, 0, 0, 0, 599,
		600, 1, 0, 0, 0, 600, 601, 1, 0, 0, 0, 601, 602, 5, 86, 0, 0, 602, 604,
		1, 0, 0, 0, 603, 560, 1, 0, 0, 0, 603, 563, 1, 0, 0, 0, 603, 566, 1, 0,
		0, 0, 603, 572, 1, 0, 0, 0, 603, 575, 1, 0, 0, 0, 603, 578, 1, 0, 0, 0,
		603, 581, 1, 0, 0, 0, 603, 584, 1, 0, 0, 0, 604, 607, 1, 0, 0, 0, 605,
		603, 1, 0, 0, 0, 605, 606, 1, 0, 0, 0, 606, 33, 1, 0, 0, 0, 607, 605, 1,
		0, 0, 0, 608, 613, 3, 38, 19, 0, 609, 610, 5, 7, 0, 0, 610, 612, 3, 38,
		19, 0, 611, 609, 1, 0, 0, 0, 612, 615, 1, 0, 0, 0, 613, 611, 1, 0, 0, 0,
		613, 614, 1, 0, 0, 0, 614, 35, 1, 0, 0, 0, 615, 613, 1, 0, 0, 0, 616, 621,
		3, 38, 19, 0, 617, 618, 5, 102, 0, 0, 618, 620, 3, 38, 19, 0, 619, 617,
		1, 0, 0, 0, 620, 623, 1, 0, 0, 0, 621, 619, 1, 0, 0, 0, 621, 622, 1, 0,
		0, 0, 622, 37, 1, 0, 0, 0, 623, 621, 1, 0, 0, 0, 624, 625, 7, 11, 0, 0,
		625, 39, 1, 0, 0, 0, 80, 43, 68, 71, 84, 88, 98, 101, 108, 122, 136, 140,
		144, 148, 153, 167, 173, 193, 197, 207, 211, 221, 224, 227, 231, 235, 238,
		249, 254, 264, 271, 277, 285, 297, 311, 320, 324, 344, 349, 351, 355, 358,
		365, 369, 387, 391, 397, 399, 402, 408, 414, 422, 432, 438, 443, 450, 453,
		461, 463, 465, 475, 479, 490, 493, 497, 499, 507, 517, 521, 532, 535, 541,
		558, 568, 586, 595, 599, 603, 605, 613, 621,
	}
	deserializer := antlr.NewATNDeserializer(nil)
	staticData.atn = deserializer.Deserialize(staticData.serializedATN)
	atn := staticData.atn
	staticData.decisionToDFA = make([]*antlr.DFA, len(atn.DecisionToState))
	decisionToDFA := staticData.decisionToDFA
	for index, state := range atn.DecisionToState {
		decisionToDFA[index] = antlr.NewDFA(state, index)
	}
}

// SLAParserInit initializes any static state used to implement SLAParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewSLAParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func SLAParserInit() {
	staticData := &SLAParserStaticData
	staticData.once.Do(slaParserInit)
}

// NewSLAParser produces a new parser instance for the optional input antlr.TokenStream.
func NewSLAParser(input antlr.TokenStream) *SLAParser {
	SLAParserInit()
	this := new(SLAParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &SLAParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "SLA.g4"

	return this
}

// SLAParser tokens.
const (
	SLAParserEOF         = antlr.TokenEOF
	SLAParserT__0        = 1
	SLAParserT__1        = 2
	SLAParserT__2        = 3
	SLAParserT__3        = 4
	SLAParserT__4        = 5
	SLAParserT__5        = 6
	SLAParserT__6        = 7
	SLAParserT__7        = 8
	SLAParserT__8        = 9
	SLAParserT__9        = 10
	SLAParserT__10       = 11
	SLAParserT__11       = 12
	SLAParserT__12       = 13
	SLAParserT__13       = 14
	SLAParserT__14       = 15
	SLAParserT__15       = 16
	SLAParserT__16       = 17
	SLAParserT__17       = 18
	SLAParserT__18       = 19
	SLAParserT__19       = 20
	SLAParserT__20       = 21
	SLAParserT__21       = 22
	SLAParserT__22       = 23
	SLAParserT__23       = 24
	SLAParserT__24       = 25
	SLAParserT__25       = 26
	SLAParserT__26       = 27
	SLAParserT__27       = 28
	SLAParserT__28       = 29
	SLAParserT__29       = 30
	SLAParserT__30       = 31
	SLAParserT__31       = 32
	SLAParserT__32       = 33
	SLAParserT__33       = 34
	SLAParserT__34       = 35
	SLAParserT__35       = 36
	SLAParserT__36       = 37
	SLAParserT__37       = 38
	SLAParserT__38       = 39
	SLAParserT__39       = 40
	SLAParserT__40       = 41
	SLAParserT__41       = 42
	SLAParserT__42       = 43
	SLAParserT__43       = 44
	SLAParserT__44       = 45
	SLAParserT__45       = 46
	SLAParserT__46       = 47
	SLAParserT__47       = 48
	SLAParserT__48       = 49
	SLAParserT__49       = 50
	SLAParserT__50       = 51
	SLAParserT__51       = 52
	SLAParserT__52       = 53
	SLAParserT__53       = 54
	SLAParserT__54       = 55
	SLAParserT__55       = 56
	SLAParserT__56       = 57
	SLAParserT__57       = 58
	SLAParserT__58       = 59
	SLAParserT__59       = 60
	SLAParserT__60       = 61
	SLAParserT__61       = 62
	SLAParserT__62       = 63
	SLAParserT__63       = 64
	SLAParserT__64       = 65
	SLAParserT__65       = 66
	SLAParserT__66       = 67
	SLAParserT__67       = 68
	SLAParserT__68       = 69
	SLAParserT__69       = 70
	SLAParserT__70       = 71
	SLAParserT__71       = 72
	SLAParserT__72       = 73
	SLAParserT__73       = 74
	SLAParserT__74       = 75
	SLAParserT__75       = 76
	SLAParserT__76       = 77
	SLAParserT__77       = 78
	SLAParserT__78       = 79
	SLAParserT__79       = 80
	SLAParserT__80       = 81
	SLAParserT__81       = 82
	SLAParserT__82       = 83
	SLAParserT__83       = 84
	SLAParserT__84       = 85
	SLAParserT__85       = 86
	SLAParserT__86       = 87
	SLAParserT__87       = 88
	SLAParserT__88       = 89
	SLAParserT__89       = 90
	SLAParserT__90       = 91
	SLAParserT__91       = 92
	SLAParserT__92       = 93
	SLAParserT__93       = 94
	SLAParserT__94       = 95
	SLAParserT__95       = 96
	SLAParserT__96       = 97
	SLAParserT__97       = 98
	SLAParserT__98       = 99
	SLAParserT__99       = 100
	SLAParserT__100      = 101
	SLAParserT__101      = 102
	SLAParserPERCENTILE  = 103
	SLAParserCURRENCY    = 104
	SLAParserNAME        = 105
	SLAParserDATE        = 106
	SLAParserCLOCK       = 107
	SLAParserNUMBER      = 108
	SLAParserQUANTITY    = 109
	SLAParserMONEY       = 110
	SLAParserSTRING      = 111
	SLAParserCOMMENT     = 112
	SLAParserSPACE       = 113
	SLAParserOPEN_STRING = 114
	SLAParserSTRAY       = 115
)

// SLAParser rules.
const (
	SLAParserRULE_file        = 0
	SLAParserRULE_declaration = 1
	SLAParserRULE_parameter   = 2
	SLAParserRULE_instance    = 3
	SLAParserRULE_argument    = 4
	SLAParserRULE_dimension   = 5
	SLAParserRULE_factor      = 6
	SLAParserRULE_clause      = 7
	SLAParserRULE_effective   = 8
	SLAParserRULE_trait       = 9
	SLAParserRULE_member      = 10
	SLAParserRULE_equation    = 11
	SLAParserRULE_reverse     = 12
	SLAParserRULE_step        = 13
	SLAParserRULE_settings    = 14
	SLAParserRULE_setting     = 15
	SLAParserRULE_expr        = 16
	SLAParserRULE_names       = 17
	SLAParserRULE_path        = 18
	SLAParserRULE_name        = 19
)

// IFileContext is an interface to support dynamic dispatch.
type IFileContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EOF() antlr.TerminalNode
	AllDeclaration() []IDeclarationContext
	Declaration(i int) IDeclarationContext

	// IsFileContext differentiates from other interfaces.
	IsFileContext()
}

type FileContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFileContext() *FileContext {
	var p = new(FileContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_file
	return p
}

func InitEmptyFileContext(p *FileContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_file
}

func (*FileContext) IsFileContext() {}

func NewFileContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FileContext {
	var p = new(FileContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_file

	return p
}

func (s *FileContext) GetParser() antlr.Parser { return s.parser }

func (s *FileContext) EOF() antlr.TerminalNode {
	return s.GetToken(SLAParserEOF, 0)
}

func (s *FileContext) AllDeclaration() []IDeclarationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IDeclarationContext); ok {
			len++
		}
	}

	tst := make([]IDeclarationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IDeclarationContext); ok {
			tst[i] = t.(IDeclarationContext)
			i++
		}
	}

	return tst
}

func (s *FileContext) Declaration(i int) IDeclarationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclarationContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDeclarationContext)
}

func (s *FileContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FileContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SLAParser) File() (localctx IFileContext) {
	localctx = NewFileContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, SLAParserRULE_file)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(43)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&776319542) != 0 {
		{
			p.SetState(40)
			p.Declaration()
		}

		p.SetState(45)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(46)
		p.Match(SLAParserEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IDeclarationContext is an interface to support dynamic dispatch.
type IDeclarationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsDeclarationContext differentiates from other interfaces.
	IsDeclarationContext()
}

type DeclarationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDeclarationContext() *DeclarationContext {
	var p = new(DeclarationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_declaration
	return p
}

func InitEmptyDeclarationContext(p *DeclarationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_declaration
}

func (*DeclarationContext) IsDeclarationContext() {}

func NewDeclarationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DeclarationContext {
	var p = new(DeclarationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_declaration

	return p
}

func (s *DeclarationContext) GetParser() antlr.Parser { return s.parser }

func (s *DeclarationContext) CopyAll(ctx *DeclarationContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *DeclarationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DeclarationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type OperatorContext struct {
	DeclarationContext
}

func NewOperatorContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *OperatorContext {
	var p = new(OperatorContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *OperatorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperatorContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *OperatorContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *OperatorContext) STRING() antlr.TerminalNode {
	return s.GetToken(SLAParserSTRING, 0)
}

type ImportContext struct {
	DeclarationContext
}

func NewImportContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ImportContext {
	var p = new(ImportContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *ImportContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ImportContext) STRING() antlr.TerminalNode {
	return s.GetToken(SLAParserSTRING, 0)
}

type FuncContext struct {
	DeclarationContext
}

func NewFuncContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *FuncContext {
	var p = new(FuncContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *FuncContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FuncContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *FuncContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *FuncContext) AllParameter() []IParameterContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IParameterContext); ok {
			len++
		}
	}

	tst := make([]IParameterContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IParameterContext); ok {
			tst[i] = t.(IParameterContext)
			i++
		}
	}

	return tst
}

func (s *FuncContext) Parameter(i int) IParameterContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParameterContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParameterContext)
}

type UseContext struct {
	DeclarationContext
}

func NewUseContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *UseContext {
	var p = new(UseContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *UseContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UseContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

type ConstContext struct {
	DeclarationContext
}

func NewConstContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ConstContext {
	var p = new(ConstContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *ConstContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConstContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ConstContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type SlaContext struct {
	DeclarationContext
}

func NewSlaContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *SlaContext {
	var p = new(SlaContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *SlaContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SlaContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *SlaContext) Instance() IInstanceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInstanceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInstanceContext)
}

func (s *SlaContext) AllClause() []IClauseContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IClauseContext); ok {
			len++
		}
	}

	tst := make([]IClauseContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IClauseContext); ok {
			tst[i] = t.(IClauseContext)
			i++
		}
	}

	return tst
}

func (s *SlaContext) Clause(i int) IClauseContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IClauseContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IClauseContext)
}

type TrustContext struct {
	DeclarationContext
}

func NewTrustContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *TrustContext {
	var p = new(TrustContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *TrustContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TrustContext) AllPath() []IPathContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPathContext); ok {
			len++
		}
	}

	tst := make([]IPathContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPathContext); ok {
			tst[i] = t.(IPathContext)
			i++
		}
	}

	return tst
}

func (s *TrustContext) Path(i int) IPathContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

type ReasonContext struct {
	DeclarationContext
}

func NewReasonContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ReasonContext {
	var p = new(ReasonContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *ReasonContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ReasonContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ReasonContext) STRING() antlr.TerminalNode {
	return s.GetToken(SLAParserSTRING, 0)
}

func (s *ReasonContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type TemplateContext struct {
	DeclarationContext
}

func NewTemplateContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *TemplateContext {
	var p = new(TemplateContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *TemplateContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TemplateContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *TemplateContext) AllParameter() []IParameterContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IParameterContext); ok {
			len++
		}
	}

	tst := make([]IParameterContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IParameterContext); ok {
			tst[i] = t.(IParameterContext)
			i++
		}
	}

	return tst
}

func (s *TemplateContext) Parameter(i int) IParameterContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParameterContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParameterContext)
}

func (s *TemplateContext) AllClause() []IClauseContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IClauseContext); ok {
			len++
		}
	}

	tst := make([]IClauseContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IClauseContext); ok {
			tst[i] = t.(IClauseContext)
			i++
		}
	}

	return tst
}

func (s *TemplateContext) Clause(i int) IClauseContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IClauseContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IClauseContext)
}

type UpdatesContext struct {
	DeclarationContext
}

func NewUpdatesContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *UpdatesContext {
	var p = new(UpdatesContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *UpdatesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UpdatesContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *UpdatesContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type TestContext struct {
	DeclarationContext
}

func NewTestContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *TestContext {
	var p = new(TestContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *TestContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TestContext) STRING() antlr.TerminalNode {
	return s.GetToken(SLAParserSTRING, 0)
}

func (s *TestContext) AllStep() []IStepContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStepContext); ok {
			len++
		}
	}

	tst := make([]IStepContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStepContext); ok {
			tst[i] = t.(IStepContext)
			i++
		}
	}

	return tst
}

func (s *TestContext) Step(i int) IStepContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStepContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStepContext)
}

type ParamContext struct {
	DeclarationContext
}

func NewParamContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ParamContext {
	var p = new(ParamContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *ParamContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParamContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ParamContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type ModelContext struct {
	DeclarationContext
}

func NewModelContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ModelContext {
	var p = new(ModelContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *ModelContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ModelContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *ModelContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ModelContext) AllMember() []IMemberContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IMemberContext); ok {
			len++
		}
	}

	tst := make([]IMemberContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IMemberContext); ok {
			tst[i] = t.(IMemberContext)
			i++
		}
	}

	return tst
}

func (s *ModelContext) Member(i int) IMemberContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMemberContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IMemberContext)
}

type GreatestContext struct {
	DeclarationContext
}

func NewGreatestContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *GreatestContext {
	var p = new(GreatestContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *GreatestContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GreatestContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

type PropertyContext struct {
	DeclarationContext
	perFingerprint antlr.Token
}

func NewPropertyContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PropertyContext {
	var p = new(PropertyContext)

	InitEmptyDeclarationContext(&p.DeclarationContext)
	p.parser = parser
	p.CopyAll(ctx.(*DeclarationContext))

	return p
}

func (s *PropertyContext) GetPerFingerprint() antlr.Token { return s.perFingerprint }

func (s *PropertyContext) SetPerFingerprint(v antlr.Token) { s.perFingerprint = v }

func (s *PropertyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PropertyContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *PropertyContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *PropertyContext) Dimension() IDimensionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDimensionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDimensionContext)
}

func (s *PropertyContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *PropertyContext) AllTrait() []ITraitContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITraitContext); ok {
			len++
		}
	}

	tst := make([]ITraitContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITraitContext); ok {
			tst[i] = t.(ITraitContext)
			i++
		}
	}

	return tst
}

func (s *PropertyContext) Trait(i int) ITraitContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITraitContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITraitContext)
}

func (p *SLAParser) Declaration() (localctx IDeclarationContext) {
	localctx = NewDeclarationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, SLAParserRULE_declaration)
	var _la int

	p.SetState(197)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SLAParserT__0:
		localctx = NewImportContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(48)
			p.Match(SLAParserT__0)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(49)
			p.Match(SLAParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SLAParserT__1:
		localctx = NewConstContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(50)
			p.Match(SLAParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(51)
			p.Name()
		}
		{
			p.SetState(52)
			p.Match(SLAParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(53)
			p.expr(0)
		}

	case SLAParserT__3:
		localctx = NewParamContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(55)
			p.Match(SLAParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(56)
			p.Name()
		}
		{
			p.SetState(57)
			p.Match(SLAParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(58)
			p.expr(0)
		}

	case SLAParserT__4:
		localctx = NewFuncContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(60)
			p.Match(SLAParserT__4)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(61)
			p.Name()
		}
		{
			p.SetState(62)
			p.Match(SLAParserT__5)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(71)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-6917529056917851594) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&3848291221495) != 0) {
			{
				p.SetState(63)
				p.Parameter()
			}
			p.SetState(68)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == SLAParserT__6 {
				{
					p.SetState(64)
					p.Match(SLAParserT__6)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(65)
					p.Parameter()
				}

				p.SetState(70)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(73)
			p.Match(SLAParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(74)
			p.Match(SLAParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(75)
			p.expr(0)
		}

	case SLAParserT__8:
		localctx = NewSlaContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(77)
			p.Match(SLAParserT__8)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(78)
			p.Name()
		}
		p.SetState(88)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case SLAParserT__2:
			{
				p.SetState(79)
				p.Instance()
			}

		case SLAParserT__9:
			{
				p.SetState(80)
				p.Match(SLAParserT__9)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(84)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&358027546082803712) != 0 {
				{
					p.SetState(81)
					p.Clause()
				}

				p.SetState(86)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(87)
				p.Match(SLAParserT__10)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case SLAParserT__11:
		localctx = NewTemplateContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(90)
			p.Match(SLAParserT__11)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(91)
			p.Name()
		}
		{
			p.SetState(92)
			p.Match(SLAParserT__5)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(101)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-6917529056917851594) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&3848291221495) != 0) {
			{
				p.SetState(93)
				p.Parameter()
			}
			p.SetState(98)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == SLAParserT__6 {
				{
					p.SetState(94)
					p.Match(SLAParserT__6)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(95)
					p.Parameter()
				}

				p.SetState(100)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(103)
			p.Match(SLAParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(104)
			p.Match(SLAParserT__9)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(108)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&358027546082803712) != 0 {
			{
				p.SetState(105)
				p.Clause()
			}

			p.SetState(110)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(111)
			p.Match(SLAParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SLAParserT__12:
		localctx = NewGreatestContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(113)
			p.Match(SLAParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(114)
			p.Match(SLAParserT__13)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(115)
			p.Names()
		}

	case SLAParserT__14:
		localctx = NewTrustContext(p, localctx)
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(116)
			p.Match(SLAParserT__14)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(117)
			p.Path()
		}
		p.SetState(122)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == SLAParserT__6 {
			{
				p.SetState(118)
				p.Match(SLAParserT__6)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(119)
				p.Path()
			}

			p.SetState(124)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case SLAParserT__15:
		localctx = NewUpdatesContext(p, localctx)
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(125)
			p.Match(SLAParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(126)
			p.Path()
		}
		{
			p.SetState(127)
			p.Match(SLAParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(128)
			p.expr(0)
		}

	case SLAParserT__17:
		localctx = NewPropertyContext(p, localctx)
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(130)
			p.Match(SLAParserT__17)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(131)
			p.Path()
		}
		p.SetState(136)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__5 {
			{
				p.SetState(132)
				p.Match(SLAParserT__5)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(133)
				p.Names()
			}
			{
				p.SetState(134)
				p.Match(SLAParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(140)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__18 {
			{
				p.SetState(138)
				p.Match(SLAParserT__18)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(139)
				p.Dimension()
			}

		}
		p.SetState(144)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__19 {
			{
				p.SetState(142)

				var _m = p.Match(SLAParserT__19)

				localctx.(*PropertyContext).perFingerprint = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(143)
				p.Match(SLAParserT__20)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(148)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__2 {
			{
				p.SetState(146)
				p.Match(SLAParserT__2)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(147)
				p.expr(0)
			}

		}
		p.SetState(153)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64((_la-32)) & ^0x3f) == 0 && ((int64(1)<<(_la-32))&32480690193) != 0 {
			{
				p.SetState(150)
				p.Trait()
			}

			p.SetState(155)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case SLAParserT__21:
		localctx = NewOperatorContext(p, localctx)
		p.EnterOuterAlt(localctx, 11)
		{
			p.SetState(156)
			p.Match(SLAParserT__21)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(157)
			p.Name()
		}
		{
			p.SetState(158)
			p.Match(SLAParserT__22)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(159)
			p.Name()
		}
		{
			p.SetState(160)
			p.Match(SLAParserT__23)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(161)
			p.Match(SLAParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SLAParserT__24:
		localctx = NewModelContext(p, localctx)
		p.EnterOuterAlt(localctx, 12)
		{
			p.SetState(163)
			p.Match(SLAParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(164)
			p.Name()
		}
		p.SetState(167)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__22 {
			{
				p.SetState(165)
				p.Match(SLAParserT__22)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(166)
				p.Name()
			}

		}
		{
			p.SetState(169)
			p.Match(SLAParserT__9)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(173)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-6917529056917851594) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&3848291221495) != 0) {
			{
				p.SetState(170)
				p.Member()
			}

			p.SetState(175)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(176)
			p.Match(SLAParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SLAParserT__25:
		localctx = NewUseContext(p, localctx)
		p.EnterOuterAlt(localctx, 13)
		{
			p.SetState(178)
			p.Match(SLAParserT__25)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(179)
			p.Match(SLAParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(180)
			p.Name()
		}

	case SLAParserT__26:
		localctx = NewReasonContext(p, localctx)
		p.EnterOuterAlt(localctx, 14)
		{
			p.SetState(181)
			p.Match(SLAParserT__26)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(182)
			p.Name()
		}
		{
			p.SetState(183)
			p.Match(SLAParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(184)
			p.Match(SLAParserT__27)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(185)
			p.expr(0)
		}

	case SLAParserT__28:
		localctx = NewTestContext(p, localctx)
		p.EnterOuterAlt(localctx, 15)
		{
			p.SetState(187)
			p.Match(SLAParserT__28)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(188)
			p.Match(SLAParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(189)
			p.Match(SLAParserT__9)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(193)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64((_la-32)) & ^0x3f) == 0 && ((int64(1)<<(_la-32))&264295241744385) != 0 {
			{
				p.SetState(190)
				p.Step()
			}

			p.SetState(195)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(196)
			p.Match(SLAParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IParameterContext is an interface to support dynamic dispatch.
type IParameterContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetLow returns the low rule contexts.
	GetLow() IExprContext

	// GetHigh returns the high rule contexts.
	GetHigh() IExprContext

	// GetPreset returns the preset rule contexts.
	GetPreset() IExprContext

	// SetLow sets the low rule contexts.
	SetLow(IExprContext)

	// SetHigh sets the high rule contexts.
	SetHigh(IExprContext)

	// SetPreset sets the preset rule contexts.
	SetPreset(IExprContext)

	// Getter signatures
	Name() INameContext
	Dimension() IDimensionContext
	AllExpr() []IExprContext
	Expr(i int) IExprContext

	// IsParameterContext differentiates from other interfaces.
	IsParameterContext()
}

type ParameterContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	low    IExprContext
	high   IExprContext
	preset IExprContext
}

func NewEmptyParameterContext() *ParameterContext {
	var p = new(ParameterContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_parameter
	return p
}

func InitEmptyParameterContext(p *ParameterContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_parameter
}

func (*ParameterContext) IsParameterContext() {}

func NewParameterContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParameterContext {
	var p = new(ParameterContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_parameter

	return p
}

func (s *ParameterContext) GetParser() antlr.Parser { return s.parser }

func (s *ParameterContext) GetLow() IExprContext { return s.low }

func (s *ParameterContext) GetHigh() IExprContext { return s.high }

func (s *ParameterContext) GetPreset() IExprContext { return s.preset }

func (s *ParameterContext) SetLow(v IExprContext) { s.low = v }

func (s *ParameterContext) SetHigh(v IExprContext) { s.high = v }

func (s *ParameterContext) SetPreset(v IExprContext) { s.preset = v }

func (s *ParameterContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ParameterContext) Dimension() IDimensionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDimensionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDimensionContext)
}

func (s *ParameterContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *ParameterContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *ParameterContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParameterContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SLAParser) Parameter() (localctx IParameterContext) {
	localctx = NewParameterContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, SLAParserRULE_parameter)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(199)
		p.Name()
	}
	{
		p.SetState(200)
		p.Match(SLAParserT__18)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(201)
		p.Dimension()
	}
	p.SetState(207)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == SLAParserT__29 {
		{
			p.SetState(202)
			p.Match(SLAParserT__29)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(203)

			var _x = p.expr(0)

			localctx.(*ParameterContext).low = _x
		}
		{
			p.SetState(204)
			p.Match(SLAParserT__30)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(205)

			var _x = p.expr(0)

			localctx.(*ParameterContext).high = _x
		}

	}
	p.SetState(211)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == SLAParserT__2 {
		{
			p.SetState(209)
			p.Match(SLAParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(210)

			var _x = p.expr(0)

			localctx.(*ParameterContext).preset = _x
		}

	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IInstanceContext is an interface to support dynamic dispatch.
type IInstanceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	STRING() antlr.TerminalNode
	Expr() IExprContext
	Effective() IEffectiveContext
	AllArgument() []IArgumentContext
	Argument(i int) IArgumentContext

	// IsInstanceContext differentiates from other interfaces.
	IsInstanceContext()
}

type InstanceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyInstanceContext() *InstanceContext {
	var p = new(InstanceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_instance
	return p
}

func InitEmptyInstanceContext(p *InstanceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_instance
}

func (*InstanceContext) IsInstanceContext() {}

func NewInstanceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InstanceContext {
	var p = new(InstanceContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_instance

	return p
}

func (s *InstanceContext) GetParser() antlr.Parser { return s.parser }

func (s *InstanceContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *InstanceContext) STRING() antlr.TerminalNode {
	return s.GetToken(SLAParserSTRING, 0)
}

func (s *InstanceContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *InstanceContext) Effective() IEffectiveContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEffectiveContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IEffectiveContext)
}

func (s *InstanceContext) AllArgument() []IArgumentContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IArgumentContext); ok {
			len++
		}
	}

	tst := make([]IArgumentContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IArgumentContext); ok {
			tst[i] = t.(IArgumentContext)
			i++
		}
	}

	return tst
}

func (s *InstanceContext) Argument(i int) IArgumentContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentContext)
}

func (s *InstanceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InstanceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SLAParser) Instance() (localctx IInstanceContext) {
	localctx = NewInstanceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, SLAParserRULE_instance)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(213)
		p.Match(SLAParserT__2)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(214)
		p.Name()
	}
	p.SetState(227)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == SLAParserT__5 {
		{
			p.SetState(215)
			p.Match(SLAParserT__5)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(224)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-6917529056917851594) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&3848291221495) != 0) {
			{
				p.SetState(216)
				p.Argument()
			}
			p.SetState(221)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == SLAParserT__6 {
				{
					p.SetState(217)
					p.Match(SLAParserT__6)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(218)
					p.Argument()
				}

				p.SetState(223)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(226)
			p.Match(SLAParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(231)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == SLAParserT__31 {
		{
			p.SetState(229)
			p.Match(SLAParserT__31)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(230)
			p.Match(SLAParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(235)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == SLAParserT__16 {
		{
			p.SetState(233)
			p.Match(SLAParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(234)
			p.expr(0)
		}

	}
	p.SetState(238)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == SLAParserT__57 {
		{
			p.SetState(237)
			p.Effective()
		}

	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IArgumentContext is an interface to support dynamic dispatch.
type IArgumentContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	Expr() IExprContext

	// IsArgumentContext differentiates from other interfaces.
	IsArgumentContext()
}

type ArgumentContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyArgumentContext() *ArgumentContext {
	var p = new(ArgumentContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_argument
	return p
}

func InitEmptyArgumentContext(p *ArgumentContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_argument
}

func (*ArgumentContext) IsArgumentContext() {}

func NewArgumentContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentContext {
	var p = new(ArgumentContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_argument

	return p
}

func (s *ArgumentContext) GetParser() antlr.Parser { return s.parser }

func (s *ArgumentContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ArgumentContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *ArgumentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArgumentContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SLAParser) Argument() (localctx IArgumentContext) {
	localctx = NewArgumentContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, SLAParserRULE_argument)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(240)
		p.Name()
	}
	{
		p.SetState(241)
		p.Match(SLAParserT__18)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(242)
		p.expr(0)
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IDimensionContext is an interface to support dynamic dispatch.
type IDimensionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetS33 returns the s33 token.
	GetS33() antlr.Token

	// GetS34 returns the s34 token.
	GetS34() antlr.Token

	// Get_tset415 returns the _tset415 token.
	Get_tset415() antlr.Token

	// SetS33 sets the s33 token.
	SetS33(antlr.Token)

	// SetS34 sets the s34 token.
	SetS34(antlr.Token)

	// Set_tset415 sets the _tset415 token.
	Set_tset415(antlr.Token)

	// GetOperators returns the operators token list.
	GetOperators() []antlr.Token

	// SetOperators sets the operators token list.
	SetOperators([]antlr.Token)

	// Getter signatures
	AllFactor() []IFactorContext
	Factor(i int) IFactorContext

	// IsDimensionContext differentiates from other interfaces.
	IsDimensionContext()
}

type DimensionContext struct {
	antlr.BaseParserRuleContext
	parser    antlr.Parser
	s33       antlr.Token
	operators []antlr.Token
	s34       antlr.Token
	_tset415  antlr.Token
}

func NewEmptyDimensionContext() *DimensionContext {
	var p = new(DimensionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_dimension
	return p
}

func InitEmptyDimensionContext(p *DimensionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_dimension
}

func (*DimensionContext) IsDimensionContext() {}

func NewDimensionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DimensionContext {
	var p = new(DimensionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_dimension

	return p
}

func (s *DimensionContext) GetParser() antlr.Parser { return s.parser }

func (s *DimensionContext) GetS33() antlr.Token { return s.s33 }

func (s *DimensionContext) GetS34() antlr.Token { return s.s34 }

func (s *DimensionContext) Get_tset415() antlr.Token { return s._tset415 }

func (s *DimensionContext) SetS33(v antlr.Token) { s.s33 = v }

func (s *DimensionContext) SetS34(v antlr.Token) { s.s34 = v }

func (s *DimensionContext) Set_tset415(v antlr.Token) { s._tset415 = v }

func (s *DimensionContext) GetOperators() []antlr.Token { return s.operators }

func (s *DimensionContext) SetOperators(v []antlr.Token) { s.operators = v }

func (s *DimensionContext) AllFactor() []IFactorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IFactorContext); ok {
			len++
		}
	}

	tst := make([]IFactorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IFactorContext); ok {
			tst[i] = t.(IFactorContext)
			i++
		}
	}

	return tst
}

func (s *DimensionContext) Factor(i int) IFactorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFactorContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFactorContext)
}

func (s *DimensionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DimensionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SLAParser) Dimension() (localctx IDimensionContext) {
	localctx = NewDimensionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, SLAParserRULE_dimension)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(244)
		p.Factor()
	}
	p.SetState(249)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == SLAParserT__32 || _la == SLAParserT__33 {
		{
			p.SetState(245)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*DimensionContext)._tset415 = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == SLAParserT__32 || _la == SLAParserT__33) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*DimensionContext)._tset415 = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		localctx.(*DimensionContext).operators = append(localctx.(*DimensionContext).operators, localctx.(*DimensionContext)._tset415)
		{
			p.SetState(246)
			p.Factor()
		}

		p.SetState(251)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IFactorContext is an interface to support dynamic dispatch.
type IFactorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	NUMBER() antlr.TerminalNode

	// IsFactorContext differentiates from other interfaces.
	IsFactorContext()
}

type FactorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFactorContext() *FactorContext {
	var p = new(FactorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_factor
	return p
}

func InitEmptyFactorContext(p *FactorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_factor
}

func (*FactorContext) IsFactorContext() {}

func NewFactorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FactorContext {
	var p = new(FactorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_factor

	return p
}

func (s *FactorContext) GetParser() antlr.Parser { return s.parser }

func (s *FactorContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *FactorContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(SLAParserNUMBER, 0)
}

func (s *FactorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FactorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SLAParser) Factor() (localctx IFactorContext) {
	localctx = NewFactorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, SLAParserRULE_factor)
	p.SetState(254)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SLAParserT__0, SLAParserT__1, SLAParserT__3, SLAParserT__4, SLAParserT__8, SLAParserT__11, SLAParserT__12, SLAParserT__13, SLAParserT__14, SLAParserT__15, SLAParserT__16, SLAParserT__17, SLAParserT__19, SLAParserT__20, SLAParserT__21, SLAParserT__22, SLAParserT__24, SLAParserT__25, SLAParserT__26, SLAParserT__28, SLAParserT__31, SLAParserT__34, SLAParserT__35, SLAParserT__36, SLAParserT__37, SLAParserT__38, SLAParserT__39, SLAParserT__40, SLAParserT__41, SLAParserT__42, SLAParserT__43, SLAParserT__44, SLAParserT__45, SLAParserT__46, SLAParserT__47, SLAParserT__48, SLAParserT__49, SLAParserT__50, SLAParserT__51, SLAParserT__52, SLAParserT__53, SLAParserT__54, SLAParserT__55, SLAParserT__56, SLAParserT__57, SLAParserT__58, SLAParserT__59, SLAParserT__62, SLAParserT__63, SLAParserT__64, SLAParserT__65, SLAParserT__67, SLAParserT__68, SLAParserT__69, SLAParserT__70, SLAParserT__71, SLAParserT__72, SLAParserT__73, SLAParserT__74, SLAParserT__75, SLAParserT__76, SLAParserT__77, SLAParserT__78, SLAParserT__79, SLAParserT__80, SLAParserT__81, SLAParserPERCENTILE, SLAParserCURRENCY, SLAParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(252)
			p.Name()
		}

	case SLAParserNUMBER:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(253)
			p.Match(SLAParserNUMBER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IClauseContext is an interface to support dynamic dispatch.
type IClauseContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsClauseContext differentiates from other interfaces.
	IsClauseContext()
}

type ClauseContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyClauseContext() *ClauseContext {
	var p = new(ClauseContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_clause
	return p
}

func InitEmptyClauseContext(p *ClauseContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_clause
}

func (*ClauseContext) IsClauseContext() {}

func NewClauseContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ClauseContext {
	var p = new(ClauseContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_clause

	return p
}

func (s *ClauseContext) GetParser() antlr.Parser { return s.parser }

func (s *ClauseContext) CopyAll(ctx *ClauseContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *ClauseContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ClauseContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type WindowContext struct {
	ClauseContext
}

func NewWindowContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *WindowContext {
	var p = new(WindowContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *WindowContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *WindowContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *WindowContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type MinimumContext struct {
	ClauseContext
}

func NewMinimumContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *MinimumContext {
	var p = new(MinimumContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *MinimumContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *MinimumContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type RequireContext struct {
	ClauseContext
}

func NewRequireContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *RequireContext {
	var p = new(RequireContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *RequireContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RequireContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type ExcludeContext struct {
	ClauseContext
}

func NewExcludeContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ExcludeContext {
	var p = new(ExcludeContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *ExcludeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExcludeContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *ExcludeContext) AllDATE() []antlr.TerminalNode {
	return s.GetTokens(SLAParserDATE)
}

func (s *ExcludeContext) DATE(i int) antlr.TerminalNode {
	return s.GetToken(SLAParserDATE, i)
}

func (s *ExcludeContext) STRING() antlr.TerminalNode {
	return s.GetToken(SLAParserSTRING, 0)
}

func (s *ExcludeContext) AllCLOCK() []antlr.TerminalNode {
	return s.GetTokens(SLAParserCLOCK)
}

func (s *ExcludeContext) CLOCK(i int) antlr.TerminalNode {
	return s.GetToken(SLAParserCLOCK, i)
}

type MinimumPayoutContext struct {
	ClauseContext
}

func NewMinimumPayoutContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *MinimumPayoutContext {
	var p = new(MinimumPayoutContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *MinimumPayoutContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *MinimumPayoutContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type MinimumRunContext struct {
	ClauseContext
}

func NewMinimumRunContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *MinimumRunContext {
	var p = new(MinimumRunContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *MinimumRunContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *MinimumRunContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type DeadlineContext struct {
	ClauseContext
}

func NewDeadlineContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *DeadlineContext {
	var p = new(DeadlineContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *DeadlineContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DeadlineContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type PeriodContext struct {
	ClauseContext
}

func NewPeriodContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PeriodContext {
	var p = new(PeriodContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *PeriodContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PeriodContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *PeriodContext) DATE() antlr.TerminalNode {
	return s.GetToken(SLAParserDATE, 0)
}

func (s *PeriodContext) STRING() antlr.TerminalNode {
	return s.GetToken(SLAParserSTRING, 0)
}

type EmptyWindowsContext struct {
	ClauseContext
}

func NewEmptyWindowsContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *EmptyWindowsContext {
	var p = new(EmptyWindowsContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *EmptyWindowsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EmptyWindowsContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

type PenaltyContext struct {
	ClauseContext
}

func NewPenaltyContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PenaltyContext {
	var p = new(PenaltyContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *PenaltyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PenaltyContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type AllowContext struct {
	ClauseContext
}

func NewAllowContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *AllowContext {
	var p = new(AllowContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *AllowContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AllowContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

type CreditContext struct {
	ClauseContext
}

func NewCreditContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *CreditContext {
	var p = new(CreditContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *CreditContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CreditContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type CapContext struct {
	ClauseContext
}

func NewCapContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *CapContext {
	var p = new(CapContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *CapContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CapContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type ExcludeBlameContext struct {
	ClauseContext
}

func NewExcludeBlameContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ExcludeBlameContext {
	var p = new(ExcludeBlameContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *ExcludeBlameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExcludeBlameContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

type EachQueryContext struct {
	ClauseContext
}

func NewEachQueryContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *EachQueryContext {
	var p = new(EachQueryContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *EachQueryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EachQueryContext) AllClause() []IClauseContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IClauseContext); ok {
			len++
		}
	}

	tst := make([]IClauseContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IClauseContext); ok {
			tst[i] = t.(IClauseContext)
			i++
		}
	}

	return tst
}

func (s *EachQueryContext) Clause(i int) IClauseContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IClauseContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IClauseContext)
}

type FreshnessContext struct {
	ClauseContext
}

func NewFreshnessContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *FreshnessContext {
	var p = new(FreshnessContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *FreshnessContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FreshnessContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *FreshnessContext) AllPath() []IPathContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPathContext); ok {
			len++
		}
	}

	tst := make([]IPathContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPathContext); ok {
			tst[i] = t.(IPathContext)
			i++
		}
	}

	return tst
}

func (s *FreshnessContext) Path(i int) IPathContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

type AttainmentContext struct {
	ClauseContext
}

func NewAttainmentContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *AttainmentContext {
	var p = new(AttainmentContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *AttainmentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AttainmentContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

type PerContext struct {
	ClauseContext
}

func NewPerContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PerContext {
	var p = new(PerContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *PerContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PerContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *PerContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type WhereContext struct {
	ClauseContext
}

func NewWhereContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *WhereContext {
	var p = new(WhereContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *WhereContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *WhereContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type EffectiveClauseContext struct {
	ClauseContext
}

func NewEffectiveClauseContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *EffectiveClauseContext {
	var p = new(EffectiveClauseContext)

	InitEmptyClauseContext(&p.ClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClauseContext))

	return p
}

func (s *EffectiveClauseContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EffectiveClauseContext) Effective() IEffectiveContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEffectiveContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IEffectiveContext)
}

func (p *SLAParser) Clause() (localctx IClauseContext) {
	localctx = NewClauseContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, SLAParserRULE_clause)
	var _la int

	p.SetState(358)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 40, p.GetParserRuleContext()) {
	case 1:
		localctx = NewWhereContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(256)
			p.Match(SLAParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(257)
			p.expr(0)
		}

	case 2:
		localctx = NewPerContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(258)
			p.Match(SLAParserT__19)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(259)
			p.expr(0)
		}
		p.SetState(264)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == SLAParserT__6 {
			{
				p.SetState(260)
				p.Match(SLAParserT__6)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(261)
				p.expr(0)
			}

			p.SetState(266)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case 3:
		localctx = NewWindowContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(267)
			p.Match(SLAParserT__34)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(268)
			p.expr(0)
		}
		p.SetState(271)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__35 {
			{
				p.SetState(269)
				p.Match(SLAParserT__35)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(270)
				p.expr(0)
			}

		}

	case 4:
		localctx = NewMinimumRunContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(273)
			p.Match(SLAParserT__36)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(274)
			p.Match(SLAParserT__37)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(275)
			p.expr(0)
		}
		p.SetState(277)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__38 {
			{
				p.SetState(276)
				p.Match(SLAParserT__38)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case 5:
		localctx = NewMinimumPayoutContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(279)
			p.Match(SLAParserT__36)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(280)
			p.Match(SLAParserT__39)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(281)
			p.expr(0)
		}

	case 6:
		localctx = NewMinimumContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(282)
			p.Match(SLAParserT__36)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(283)
			p.expr(0)
		}
		p.SetState(285)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__40 || _la == SLAParserT__41 {
			{
				p.SetState(284)
				_la = p.GetTokenStream().LA(1)

				if !(_la == SLAParserT__40 || _la == SLAParserT__41) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

		}

	case 7:
		localctx = NewRequireContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(287)
			p.Match(SLAParserT__42)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(288)
			p.expr(0)
		}

	case 8:
		localctx = NewPenaltyContext(p, localctx)
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(289)
			p.Match(SLAParserT__43)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(290)
			p.expr(0)
		}

	case 9:
		localctx = NewEachQueryContext(p, localctx)
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(291)
			p.Match(SLAParserT__44)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(292)
			p.Match(SLAParserT__41)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(293)
			p.Match(SLAParserT__9)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(297)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&358027546082803712) != 0 {
			{
				p.SetState(294)
				p.Clause()
			}

			p.SetState(299)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(300)
			p.Match(SLAParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 10:
		localctx = NewDeadlineContext(p, localctx)
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(301)
			p.Match(SLAParserT__45)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(302)
			p.expr(0)
		}

	case 11:
		localctx = NewFreshnessContext(p, localctx)
		p.EnterOuterAlt(localctx, 11)
		{
			p.SetState(303)
			p.Match(SLAParserT__46)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(304)
			p.expr(0)
		}
		{
			p.SetState(305)
			p.Match(SLAParserT__13)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(306)
			p.Path()
		}
		p.SetState(311)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == SLAParserT__6 {
			{
				p.SetState(307)
				p.Match(SLAParserT__6)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(308)
				p.Path()
			}

			p.SetState(313)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case 12:
		localctx = NewAllowContext(p, localctx)
		p.EnterOuterAlt(localctx, 12)
		{
			p.SetState(314)
			p.Match(SLAParserT__47)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(315)
			p.Names()
		}

	case 13:
		localctx = NewPeriodContext(p, localctx)
		p.EnterOuterAlt(localctx, 13)
		{
			p.SetState(316)
			p.Match(SLAParserT__48)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(317)
			p.Name()
		}
		p.SetState(320)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__31 {
			{
				p.SetState(318)
				p.Match(SLAParserT__31)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(319)
				p.Match(SLAParserDATE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(324)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__29 {
			{
				p.SetState(322)
				p.Match(SLAParserT__29)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(323)
				p.Match(SLAParserSTRING)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case 14:
		localctx = NewAttainmentContext(p, localctx)
		p.EnterOuterAlt(localctx, 14)
		{
			p.SetState(326)
			p.Match(SLAParserT__49)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(327)
			p.Match(SLAParserT__50)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(328)
			p.Name()
		}

	case 15:
		localctx = NewEmptyWindowsContext(p, localctx)
		p.EnterOuterAlt(localctx, 15)
		{
			p.SetState(329)
			p.Match(SLAParserT__51)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(330)
			p.Match(SLAParserT__38)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(331)
			p.Name()
		}

	case 16:
		localctx = NewCreditContext(p, localctx)
		p.EnterOuterAlt(localctx, 16)
		{
			p.SetState(332)
			p.Match(SLAParserT__52)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(333)
			p.expr(0)
		}

	case 17:
		localctx = NewCapContext(p, localctx)
		p.EnterOuterAlt(localctx, 17)
		{
			p.SetState(334)
			p.Match(SLAParserT__53)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(335)
			p.expr(0)
		}

	case 18:
		localctx = NewExcludeBlameContext(p, localctx)
		p.EnterOuterAlt(localctx, 18)
		{
			p.SetState(336)
			p.Match(SLAParserT__54)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(337)
			p.Match(SLAParserT__55)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(338)
			p.Names()
		}

	case 19:
		localctx = NewExcludeContext(p, localctx)
		p.EnterOuterAlt(localctx, 19)
		{
			p.SetState(339)
			p.Match(SLAParserT__54)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(351)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case SLAParserT__0, SLAParserT__1, SLAParserT__3, SLAParserT__4, SLAParserT__8, SLAParserT__11, SLAParserT__12, SLAParserT__13, SLAParserT__14, SLAParserT__15, SLAParserT__16, SLAParserT__17, SLAParserT__19, SLAParserT__20, SLAParserT__21, SLAParserT__22, SLAParserT__24, SLAParserT__25, SLAParserT__26, SLAParserT__28, SLAParserT__31, SLAParserT__34, SLAParserT__35, SLAParserT__36, SLAParserT__37, SLAParserT__38, SLAParserT__39, SLAParserT__40, SLAParserT__41, SLAParserT__42, SLAParserT__43, SLAParserT__44, SLAParserT__45, SLAParserT__46, SLAParserT__47, SLAParserT__48, SLAParserT__49, SLAParserT__50, SLAParserT__51, SLAParserT__52, SLAParserT__53, SLAParserT__54, SLAParserT__55, SLAParserT__56, SLAParserT__57, SLAParserT__58, SLAParserT__59, SLAParserT__62, SLAParserT__63, SLAParserT__64, SLAParserT__65, SLAParserT__67, SLAParserT__68, SLAParserT__69, SLAParserT__70, SLAParserT__71, SLAParserT__72, SLAParserT__73, SLAParserT__74, SLAParserT__75, SLAParserT__76, SLAParserT__77, SLAParserT__78, SLAParserT__79, SLAParserT__80, SLAParserT__81, SLAParserPERCENTILE, SLAParserCURRENCY, SLAParserNAME:
			{
				p.SetState(340)
				p.Names()
			}
			p.SetState(344)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == SLAParserCLOCK {
				{
					p.SetState(341)
					p.Match(SLAParserCLOCK)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(342)
					p.Match(SLAParserT__30)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(343)
					p.Match(SLAParserCLOCK)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}

		case SLAParserDATE:
			{
				p.SetState(346)
				p.Match(SLAParserDATE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(349)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == SLAParserT__30 {
				{
					p.SetState(347)
					p.Match(SLAParserT__30)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(348)
					p.Match(SLAParserDATE)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		p.SetState(355)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__56 {
			{
				p.SetState(353)
				p.Match(SLAParserT__56)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(354)
				p.Match(SLAParserSTRING)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case 20:
		localctx = NewEffectiveClauseContext(p, localctx)
		p.EnterOuterAlt(localctx, 20)
		{
			p.SetState(357)
			p.Effective()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IEffectiveContext is an interface to support dynamic dispatch.
type IEffectiveContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetFrom returns the from token.
	GetFrom() antlr.Token

	// GetUntil returns the until token.
	GetUntil() antlr.Token

	// SetFrom sets the from token.
	SetFrom(antlr.Token)

	// SetUntil sets the until token.
	SetUntil(antlr.Token)

	// Getter signatures
	AllDATE() []antlr.TerminalNode
	DATE(i int) antlr.TerminalNode

	// IsEffectiveContext differentiates from other interfaces.
	IsEffectiveContext()
}

type EffectiveContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	from   antlr.Token
	until  antlr.Token
}

func NewEmptyEffectiveContext() *EffectiveContext {
	var p = new(EffectiveContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_effective
	return p
}

func InitEmptyEffectiveContext(p *EffectiveContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_effective
}

func (*EffectiveContext) IsEffectiveContext() {}

func NewEffectiveContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EffectiveContext {
	var p = new(EffectiveContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_effective

	return p
}

func (s *EffectiveContext) GetParser() antlr.Parser { return s.parser }

func (s *EffectiveContext) GetFrom() antlr.Token { return s.from }

func (s *EffectiveContext) GetUntil() antlr.Token { return s.until }

func (s *EffectiveContext) SetFrom(v antlr.Token) { s.from = v }

func (s *EffectiveContext) SetUntil(v antlr.Token) { s.until = v }

func (s *EffectiveContext) AllDATE() []antlr.TerminalNode {
	return s.GetTokens(SLAParserDATE)
}

func (s *EffectiveContext) DATE(i int) antlr.TerminalNode {
	return s.GetToken(SLAParserDATE, i)
}

func (s *EffectiveContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EffectiveContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SLAParser) Effective() (localctx IEffectiveContext) {
	localctx = NewEffectiveContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, SLAParserRULE_effective)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(360)
		p.Match(SLAParserT__57)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(369)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SLAParserT__31:
		{
			p.SetState(361)
			p.Match(SLAParserT__31)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(362)

			var _m = p.Match(SLAParserDATE)

			localctx.(*EffectiveContext).from = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(365)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__58 {
			{
				p.SetState(363)
				p.Match(SLAParserT__58)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(364)

				var _m = p.Match(SLAParserDATE)

				localctx.(*EffectiveContext).until = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case SLAParserT__58:
		{
			p.SetState(367)
			p.Match(SLAParserT__58)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(368)

			var _m = p.Match(SLAParserDATE)

			localctx.(*EffectiveContext).until = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// ITraitContext is an interface to support dynamic dispatch.
type ITraitContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsTraitContext differentiates from other interfaces.
	IsTraitContext()
}

type TraitContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTraitContext() *TraitContext {
	var p = new(TraitContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_trait
	return p
}

func InitEmptyTraitContext(p *TraitContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_trait
}

func (*TraitContext) IsTraitContext() {}

func NewTraitContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TraitContext {
	var p = new(TraitContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_trait

	return p
}

func (s *TraitContext) GetParser() antlr.Parser { return s.parser }

func (s *TraitContext) CopyAll(ctx *TraitContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *TraitContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TraitContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type OriginContext struct {
	TraitContext
}

func NewOriginContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *OriginContext {
	var p = new(OriginContext)

	InitEmptyTraitContext(&p.TraitContext)
	p.parser = parser
	p.CopyAll(ctx.(*TraitContext))

	return p
}

func (s *OriginContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OriginContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *OriginContext) AllSTRING() []antlr.TerminalNode {
	return s.GetTokens(SLAParserSTRING)
}

func (s *OriginContext) STRING(i int) antlr.TerminalNode {
	return s.GetToken(SLAParserSTRING, i)
}

type NormallyContext struct {
	TraitContext
}

func NewNormallyContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *NormallyContext {
	var p = new(NormallyContext)

	InitEmptyTraitContext(&p.TraitContext)
	p.parser = parser
	p.CopyAll(ctx.(*TraitContext))

	return p
}

func (s *NormallyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NormallyContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type OwnerContext struct {
	TraitContext
}

func NewOwnerContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *OwnerContext {
	var p = new(OwnerContext)

	InitEmptyTraitContext(&p.TraitContext)
	p.parser = parser
	p.CopyAll(ctx.(*TraitContext))

	return p
}

func (s *OwnerContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OwnerContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type MeansContext struct {
	TraitContext
}

func NewMeansContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *MeansContext {
	var p = new(MeansContext)

	InitEmptyTraitContext(&p.TraitContext)
	p.parser = parser
	p.CopyAll(ctx.(*TraitContext))

	return p
}

func (s *MeansContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *MeansContext) STRING() antlr.TerminalNode {
	return s.GetToken(SLAParserSTRING, 0)
}

type PromisedContext struct {
	TraitContext
	operator antlr.Token
}

func NewPromisedContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PromisedContext {
	var p = new(PromisedContext)

	InitEmptyTraitContext(&p.TraitContext)
	p.parser = parser
	p.CopyAll(ctx.(*TraitContext))

	return p
}

func (s *PromisedContext) GetOperator() antlr.Token { return s.operator }

func (s *PromisedContext) SetOperator(v antlr.Token) { s.operator = v }

func (s *PromisedContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PromisedContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type NeedsContext struct {
	TraitContext
}

func NewNeedsContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *NeedsContext {
	var p = new(NeedsContext)

	InitEmptyTraitContext(&p.TraitContext)
	p.parser = parser
	p.CopyAll(ctx.(*TraitContext))

	return p
}

func (s *NeedsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NeedsContext) STRING() antlr.TerminalNode {
	return s.GetToken(SLAParserSTRING, 0)
}

type EveryContext struct {
	TraitContext
}

func NewEveryContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *EveryContext {
	var p = new(EveryContext)

	InitEmptyTraitContext(&p.TraitContext)
	p.parser = parser
	p.CopyAll(ctx.(*TraitContext))

	return p
}

func (s *EveryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EveryContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (p *SLAParser) Trait() (localctx ITraitContext) {
	localctx = NewTraitContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, SLAParserRULE_trait)
	var _la int

	p.SetState(391)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SLAParserT__59:
		localctx = NewPromisedContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(371)
			p.Match(SLAParserT__59)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(372)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*PromisedContext).operator = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == SLAParserT__60 || _la == SLAParserT__61) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*PromisedContext).operator = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(373)
			p.expr(0)
		}

	case SLAParserT__62:
		localctx = NewNormallyContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(374)
			p.Match(SLAParserT__62)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(375)
			p.expr(0)
		}

	case SLAParserT__63:
		localctx = NewOwnerContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(376)
			p.Match(SLAParserT__63)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(377)
			p.expr(0)
		}

	case SLAParserT__64:
		localctx = NewMeansContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(378)
			p.Match(SLAParserT__64)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(379)
			p.Match(SLAParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SLAParserT__65:
		localctx = NewNeedsContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(380)
			p.Match(SLAParserT__65)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(381)
			p.Match(SLAParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SLAParserT__31:
		localctx = NewOriginContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(382)
			p.Match(SLAParserT__31)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(383)
			p.Name()
		}
		p.SetState(385)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == SLAParserSTRING {
			{
				p.SetState(384)
				p.Match(SLAParserSTRING)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(387)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case SLAParserT__35:
		localctx = NewEveryContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(389)
			p.Match(SLAParserT__35)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(390)
			p.expr(0)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IMemberContext is an interface to support dynamic dispatch.
type IMemberContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsMemberContext differentiates from other interfaces.
	IsMemberContext()
}

type MemberContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyMemberContext() *MemberContext {
	var p = new(MemberContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_member
	return p
}

func InitEmptyMemberContext(p *MemberContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_member
}

func (*MemberContext) IsMemberContext() {}

func NewMemberContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *MemberContext {
	var p = new(MemberContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_member

	return p
}

func (s *MemberContext) GetParser() antlr.Parser { return s.parser }

func (s *MemberContext) CopyAll(ctx *MemberContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *MemberContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *MemberContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type QueryEquationContext struct {
	MemberContext
}

func NewQueryEquationContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *QueryEquationContext {
	var p = new(QueryEquationContext)

	InitEmptyMemberContext(&p.MemberContext)
	p.parser = parser
	p.CopyAll(ctx.(*MemberContext))

	return p
}

func (s *QueryEquationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *QueryEquationContext) Equation() IEquationContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEquationContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IEquationContext)
}

type RuleContext struct {
	MemberContext
	open     antlr.Token
	variadic antlr.Token
}

func NewRuleContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *RuleContext {
	var p = new(RuleContext)

	InitEmptyMemberContext(&p.MemberContext)
	p.parser = parser
	p.CopyAll(ctx.(*MemberContext))

	return p
}

func (s *RuleContext) GetOpen() antlr.Token { return s.open }

func (s *RuleContext) GetVariadic() antlr.Token { return s.variadic }

func (s *RuleContext) SetOpen(v antlr.Token) { s.open = v }

func (s *RuleContext) SetVariadic(v antlr.Token) { s.variadic = v }

func (s *RuleContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RuleContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *RuleContext) AllEquation() []IEquationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IEquationContext); ok {
			len++
		}
	}

	tst := make([]IEquationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IEquationContext); ok {
			tst[i] = t.(IEquationContext)
			i++
		}
	}

	return tst
}

func (s *RuleContext) Equation(i int) IEquationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEquationContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IEquationContext)
}

func (s *RuleContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (p *SLAParser) Member() (localctx IMemberContext) {
	localctx = NewMemberContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, SLAParserRULE_member)
	var _la int

	p.SetState(414)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 49, p.GetParserRuleContext()) {
	case 1:
		localctx = NewRuleContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(393)
			p.Name()
		}
		p.SetState(402)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__5 {
			{
				p.SetState(394)

				var _m = p.Match(SLAParserT__5)

				localctx.(*RuleContext).open = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(399)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-6917529056917851594) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&3848291221495) != 0) {
				{
					p.SetState(395)
					p.Names()
				}
				p.SetState(397)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				if _la == SLAParserT__66 {
					{
						p.SetState(396)

						var _m = p.Match(SLAParserT__66)

						localctx.(*RuleContext).variadic = _m
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}

				}

			}
			{
				p.SetState(401)
				p.Match(SLAParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(404)
			p.Match(SLAParserT__9)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(408)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-6917529056917851594) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&3848291221495) != 0) {
			{
				p.SetState(405)
				p.Equation()
			}

			p.SetState(410)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(411)
			p.Match(SLAParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 2:
		localctx = NewQueryEquationContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(413)
			p.Equation()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IEquationContext is an interface to support dynamic dispatch.
type IEquationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Path() IPathContext
	Expr() IExprContext
	AllReverse() []IReverseContext
	Reverse(i int) IReverseContext

	// IsEquationContext differentiates from other interfaces.
	IsEquationContext()
}

type EquationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyEquationContext() *EquationContext {
	var p = new(EquationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_equation
	return p
}

func InitEmptyEquationContext(p *EquationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_equation
}

func (*EquationContext) IsEquationContext() {}

func NewEquationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EquationContext {
	var p = new(EquationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_equation

	return p
}

func (s *EquationContext) GetParser() antlr.Parser { return s.parser }

func (s *EquationContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *EquationContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *EquationContext) AllReverse() []IReverseContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IReverseContext); ok {
			len++
		}
	}

	tst := make([]IReverseContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IReverseContext); ok {
			tst[i] = t.(IReverseContext)
			i++
		}
	}

	return tst
}

func (s *EquationContext) Reverse(i int) IReverseContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IReverseContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IReverseContext)
}

func (s *EquationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EquationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SLAParser) Equation() (localctx IEquationContext) {
	localctx = NewEquationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, SLAParserRULE_equation)
	var _alt int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(416)
		p.Path()
	}
	{
		p.SetState(417)
		p.Match(SLAParserT__2)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(418)
		p.expr(0)
	}
	p.SetState(422)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 50, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			{
				p.SetState(419)
				p.Reverse()
			}

		}
		p.SetState(424)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 50, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IReverseContext is an interface to support dynamic dispatch.
type IReverseContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expr() IExprContext

	// IsReverseContext differentiates from other interfaces.
	IsReverseContext()
}

type ReverseContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyReverseContext() *ReverseContext {
	var p = new(ReverseContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_reverse
	return p
}

func InitEmptyReverseContext(p *ReverseContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_reverse
}

func (*ReverseContext) IsReverseContext() {}

func NewReverseContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ReverseContext {
	var p = new(ReverseContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_reverse

	return p
}

func (s *ReverseContext) GetParser() antlr.Parser { return s.parser }

func (s *ReverseContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *ReverseContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ReverseContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SLAParser) Reverse() (localctx IReverseContext) {
	localctx = NewReverseContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, SLAParserRULE_reverse)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(425)
		p.Match(SLAParserT__67)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(426)
		p.expr(0)
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IStepContext is an interface to support dynamic dispatch.
type IStepContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsStepContext differentiates from other interfaces.
	IsStepContext()
}

type StepContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStepContext() *StepContext {
	var p = new(StepContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_step
	return p
}

func InitEmptyStepContext(p *StepContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_step
}

func (*StepContext) IsStepContext() {}

func NewStepContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StepContext {
	var p = new(StepContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_step

	return p
}

func (s *StepContext) GetParser() antlr.Parser { return s.parser }

func (s *StepContext) CopyAll(ctx *StepContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *StepContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StepContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type ExpectContext struct {
	StepContext
	when antlr.Token
}

func NewExpectContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ExpectContext {
	var p = new(ExpectContext)

	InitEmptyStepContext(&p.StepContext)
	p.parser = parser
	p.CopyAll(ctx.(*StepContext))

	return p
}

func (s *ExpectContext) GetWhen() antlr.Token { return s.when }

func (s *ExpectContext) SetWhen(v antlr.Token) { s.when = v }

func (s *ExpectContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExpectContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *ExpectContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ExpectContext) Settings() ISettingsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISettingsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISettingsContext)
}

func (s *ExpectContext) DATE() antlr.TerminalNode {
	return s.GetToken(SLAParserDATE, 0)
}

type SampleContext struct {
	StepContext
}

func NewSampleContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *SampleContext {
	var p = new(SampleContext)

	InitEmptyStepContext(&p.StepContext)
	p.parser = parser
	p.CopyAll(ctx.(*StepContext))

	return p
}

func (s *SampleContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SampleContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *SampleContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *SampleContext) AllSTRING() []antlr.TerminalNode {
	return s.GetTokens(SLAParserSTRING)
}

func (s *SampleContext) STRING(i int) antlr.TerminalNode {
	return s.GetToken(SLAParserSTRING, i)
}

type StretchContext struct {
	StepContext
}

func NewStretchContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *StretchContext {
	var p = new(StretchContext)

	InitEmptyStepContext(&p.StepContext)
	p.parser = parser
	p.CopyAll(ctx.(*StepContext))

	return p
}

func (s *StretchContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StretchContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *StretchContext) DATE() antlr.TerminalNode {
	return s.GetToken(SLAParserDATE, 0)
}

type FromContext struct {
	StepContext
}

func NewFromContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *FromContext {
	var p = new(FromContext)

	InitEmptyStepContext(&p.StepContext)
	p.parser = parser
	p.CopyAll(ctx.(*StepContext))

	return p
}

func (s *FromContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FromContext) DATE() antlr.TerminalNode {
	return s.GetToken(SLAParserDATE, 0)
}

func (s *FromContext) STRING() antlr.TerminalNode {
	return s.GetToken(SLAParserSTRING, 0)
}

type RecordingContext struct {
	StepContext
}

func NewRecordingContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *RecordingContext {
	var p = new(RecordingContext)

	InitEmptyStepContext(&p.StepContext)
	p.parser = parser
	p.CopyAll(ctx.(*StepContext))

	return p
}

func (s *RecordingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *RecordingContext) STRING() antlr.TerminalNode {
	return s.GetToken(SLAParserSTRING, 0)
}

type SendContext struct {
	StepContext
	amount   IExprContext
	latency  IExprContext
	failing  antlr.Token
	planFile antlr.Token
}

func NewSendContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *SendContext {
	var p = new(SendContext)

	InitEmptyStepContext(&p.StepContext)
	p.parser = parser
	p.CopyAll(ctx.(*StepContext))

	return p
}

func (s *SendContext) GetFailing() antlr.Token { return s.failing }

func (s *SendContext) GetPlanFile() antlr.Token { return s.planFile }

func (s *SendContext) SetFailing(v antlr.Token) { s.failing = v }

func (s *SendContext) SetPlanFile(v antlr.Token) { s.planFile = v }

func (s *SendContext) GetAmount() IExprContext { return s.amount }

func (s *SendContext) GetLatency() IExprContext { return s.latency }

func (s *SendContext) SetAmount(v IExprContext) { s.amount = v }

func (s *SendContext) SetLatency(v IExprContext) { s.latency = v }

func (s *SendContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SendContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *SendContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *SendContext) Settings() ISettingsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISettingsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISettingsContext)
}

func (s *SendContext) AllSTRING() []antlr.TerminalNode {
	return s.GetTokens(SLAParserSTRING)
}

func (s *SendContext) STRING(i int) antlr.TerminalNode {
	return s.GetToken(SLAParserSTRING, i)
}

func (p *SLAParser) Step() (localctx IStepContext) {
	localctx = NewStepContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, SLAParserRULE_step)
	var _la int

	p.SetState(499)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SLAParserT__31:
		localctx = NewFromContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(428)
			p.Match(SLAParserT__31)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(429)
			p.Match(SLAParserDATE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(432)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__29 {
			{
				p.SetState(430)
				p.Match(SLAParserT__29)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(431)
				p.Match(SLAParserSTRING)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case SLAParserT__58, SLAParserT__68:
		localctx = NewStretchContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		p.SetState(438)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case SLAParserT__68:
			{
				p.SetState(434)
				p.Match(SLAParserT__68)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(435)
				p.expr(0)
			}

		case SLAParserT__58:
			{
				p.SetState(436)
				p.Match(SLAParserT__58)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(437)
				p.Match(SLAParserDATE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case SLAParserT__69:
		localctx = NewSendContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(440)
			p.Match(SLAParserT__69)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(441)

			var _x = p.expr(0)

			localctx.(*SendContext).amount = _x
		}
		p.SetState(443)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__40 || _la == SLAParserT__41 {
			{
				p.SetState(442)
				_la = p.GetTokenStream().LA(1)

				if !(_la == SLAParserT__40 || _la == SLAParserT__41) {
					p.GetErrorHandler().RecoverInline(p)
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}

		}
		p.SetState(450)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case SLAParserT__70:
			{
				p.SetState(445)
				p.Match(SLAParserT__70)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(446)

				var _x = p.expr(0)

				localctx.(*SendContext).latency = _x
			}

		case SLAParserT__71:
			{
				p.SetState(447)

				var _m = p.Match(SLAParserT__71)

				localctx.(*SendContext).failing = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case SLAParserT__72:
			{
				p.SetState(448)
				p.Match(SLAParserT__72)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(449)
				p.Match(SLAParserT__73)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}
		p.SetState(453)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__81 {
			{
				p.SetState(452)
				p.Settings()
			}

		}
		p.SetState(465)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__74 {
			{
				p.SetState(455)
				p.Match(SLAParserT__74)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(463)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case SLAParserT__31:
				{
					p.SetState(456)

					var _m = p.Match(SLAParserT__31)

					localctx.(*SendContext).planFile = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(457)
					p.Match(SLAParserSTRING)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case SLAParserSTRING:
				p.SetState(459)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				for ok := true; ok; ok = _la == SLAParserSTRING {
					{
						p.SetState(458)
						p.Match(SLAParserSTRING)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}

					p.SetState(461)
					p.GetErrorHandler().Sync(p)
					if p.HasError() {
						goto errorExit
					}
					_la = p.GetTokenStream().LA(1)
				}

			default:
				p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
				goto errorExit
			}

		}

	case SLAParserT__75:
		localctx = NewSampleContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(467)
			p.Match(SLAParserT__75)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(468)
			p.Path()
		}
		p.SetState(479)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__5 {
			{
				p.SetState(469)
				p.Match(SLAParserT__5)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(470)
				p.Match(SLAParserSTRING)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(475)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == SLAParserT__6 {
				{
					p.SetState(471)
					p.Match(SLAParserT__6)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(472)
					p.Match(SLAParserSTRING)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

				p.SetState(477)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(478)
				p.Match(SLAParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(481)
			p.Match(SLAParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(482)
			p.expr(0)
		}

	case SLAParserT__76, SLAParserT__77:
		localctx = NewRecordingContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(484)
			_la = p.GetTokenStream().LA(1)

			if !(_la == SLAParserT__76 || _la == SLAParserT__77) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(485)
			p.Match(SLAParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SLAParserT__78:
		localctx = NewExpectContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(486)
			p.Match(SLAParserT__78)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(487)
			p.expr(0)
		}
		p.SetState(490)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__13 {
			{
				p.SetState(488)
				p.Match(SLAParserT__13)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(489)
				p.Name()
			}

		}
		p.SetState(493)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__81 {
			{
				p.SetState(492)
				p.Settings()
			}

		}
		p.SetState(497)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == SLAParserT__79 || _la == SLAParserT__80 {
			{
				p.SetState(495)

				var _lt = p.GetTokenStream().LT(1)

				localctx.(*ExpectContext).when = _lt

				_la = p.GetTokenStream().LA(1)

				if !(_la == SLAParserT__79 || _la == SLAParserT__80) {
					var _ri = p.GetErrorHandler().RecoverInline(p)

					localctx.(*ExpectContext).when = _ri
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}
			{
				p.SetState(496)
				p.Match(SLAParserDATE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// ISettingsContext is an interface to support dynamic dispatch.
type ISettingsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllSetting() []ISettingContext
	Setting(i int) ISettingContext

	// IsSettingsContext differentiates from other interfaces.
	IsSettingsContext()
}

type SettingsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySettingsContext() *SettingsContext {
	var p = new(SettingsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_settings
	return p
}

func InitEmptySettingsContext(p *SettingsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_settings
}

func (*SettingsContext) IsSettingsContext() {}

func NewSettingsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SettingsContext {
	var p = new(SettingsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_settings

	return p
}

func (s *SettingsContext) GetParser() antlr.Parser { return s.parser }

func (s *SettingsContext) AllSetting() []ISettingContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISettingContext); ok {
			len++
		}
	}

	tst := make([]ISettingContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISettingContext); ok {
			tst[i] = t.(ISettingContext)
			i++
		}
	}

	return tst
}

func (s *SettingsContext) Setting(i int) ISettingContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISettingContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISettingContext)
}

func (s *SettingsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SettingsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SLAParser) Settings() (localctx ISettingsContext) {
	localctx = NewSettingsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, SLAParserRULE_settings)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(501)
		p.Match(SLAParserT__81)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(502)
		p.Setting()
	}
	p.SetState(507)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == SLAParserT__6 {
		{
			p.SetState(503)
			p.Match(SLAParserT__6)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(504)
			p.Setting()
		}

		p.SetState(509)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// ISettingContext is an interface to support dynamic dispatch.
type ISettingContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Path() IPathContext
	Expr() IExprContext

	// IsSettingContext differentiates from other interfaces.
	IsSettingContext()
}

type SettingContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySettingContext() *SettingContext {
	var p = new(SettingContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_setting
	return p
}

func InitEmptySettingContext(p *SettingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_setting
}

func (*SettingContext) IsSettingContext() {}

func NewSettingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SettingContext {
	var p = new(SettingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_setting

	return p
}

func (s *SettingContext) GetParser() antlr.Parser { return s.parser }

func (s *SettingContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *SettingContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (s *SettingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SettingContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SLAParser) Setting() (localctx ISettingContext) {
	localctx = NewSettingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, SLAParserRULE_setting)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(510)
		p.Path()
	}
	{
		p.SetState(511)
		p.Match(SLAParserT__18)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(512)
		p.expr(0)
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IExprContext is an interface to support dynamic dispatch.
type IExprContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsExprContext differentiates from other interfaces.
	IsExprContext()
}

type ExprContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyExprContext() *ExprContext {
	var p = new(ExprContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_expr
	return p
}

func InitEmptyExprContext(p *ExprContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_expr
}

func (*ExprContext) IsExprContext() {}

func NewExprContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExprContext {
	var p = new(ExprContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_expr

	return p
}

func (s *ExprContext) GetParser() antlr.Parser { return s.parser }

func (s *ExprContext) CopyAll(ctx *ExprContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *ExprContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExprContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type GroupContext struct {
	ExprContext
}

func NewGroupContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *GroupContext {
	var p = new(GroupContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *GroupContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *GroupContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type InContext struct {
	ExprContext
	negated antlr.Token
}

func NewInContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *InContext {
	var p = new(InContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *InContext) GetNegated() antlr.Token { return s.negated }

func (s *InContext) SetNegated(v antlr.Token) { s.negated = v }

func (s *InContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *InContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type ReferenceContext struct {
	ExprContext
	open antlr.Token
}

func NewReferenceContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ReferenceContext {
	var p = new(ReferenceContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *ReferenceContext) GetOpen() antlr.Token { return s.open }

func (s *ReferenceContext) SetOpen(v antlr.Token) { s.open = v }

func (s *ReferenceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ReferenceContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *ReferenceContext) STRING() antlr.TerminalNode {
	return s.GetToken(SLAParserSTRING, 0)
}

func (s *ReferenceContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *ReferenceContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type QuantityContext struct {
	ExprContext
}

func NewQuantityContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *QuantityContext {
	var p = new(QuantityContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *QuantityContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *QuantityContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(SLAParserNUMBER, 0)
}

func (s *QuantityContext) QUANTITY() antlr.TerminalNode {
	return s.GetToken(SLAParserQUANTITY, 0)
}

func (s *QuantityContext) MONEY() antlr.TerminalNode {
	return s.GetToken(SLAParserMONEY, 0)
}

func (s *QuantityContext) CURRENCY() antlr.TerminalNode {
	return s.GetToken(SLAParserCURRENCY, 0)
}

type TextContext struct {
	ExprContext
}

func NewTextContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *TextContext {
	var p = new(TextContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *TextContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TextContext) STRING() antlr.TerminalNode {
	return s.GetToken(SLAParserSTRING, 0)
}

type BinaryContext struct {
	ExprContext
	operator antlr.Token
	negated  antlr.Token
}

func NewBinaryContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *BinaryContext {
	var p = new(BinaryContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *BinaryContext) GetOperator() antlr.Token { return s.operator }

func (s *BinaryContext) GetNegated() antlr.Token { return s.negated }

func (s *BinaryContext) SetOperator(v antlr.Token) { s.operator = v }

func (s *BinaryContext) SetNegated(v antlr.Token) { s.negated = v }

func (s *BinaryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BinaryContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *BinaryContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type IfContext struct {
	ExprContext
}

func NewIfContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *IfContext {
	var p = new(IfContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *IfContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IfContext) AllExpr() []IExprContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExprContext); ok {
			len++
		}
	}

	tst := make([]IExprContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExprContext); ok {
			tst[i] = t.(IExprContext)
			i++
		}
	}

	return tst
}

func (s *IfContext) Expr(i int) IExprContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

type TruthContext struct {
	ExprContext
}

func NewTruthContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *TruthContext {
	var p = new(TruthContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *TruthContext) GetRuleContext() antlr.RuleContext {
	return s
}

type UnaryContext struct {
	ExprContext
	operator antlr.Token
}

func NewUnaryContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *UnaryContext {
	var p = new(UnaryContext)

	InitEmptyExprContext(&p.ExprContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExprContext))

	return p
}

func (s *UnaryContext) GetOperator() antlr.Token { return s.operator }

func (s *UnaryContext) SetOperator(v antlr.Token) { s.operator = v }

func (s *UnaryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UnaryContext) Expr() IExprContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExprContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExprContext)
}

func (p *SLAParser) Expr() (localctx IExprContext) {
	return p.expr(0)
}

func (p *SLAParser) expr(_p int) (localctx IExprContext) {
	var _parentctx antlr.ParserRuleContext = p.GetParserRuleContext()

	_parentState := p.GetState()
	localctx = NewExprContext(p, p.GetParserRuleContext(), _parentState)
	var _prevctx IExprContext = localctx
	var _ antlr.ParserRuleContext = _prevctx // TODO: To prevent unused variable warning.
	_startState := 32
	p.EnterRecursionRule(localctx, 32, SLAParserRULE_expr, _p)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(558)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case SLAParserNUMBER, SLAParserQUANTITY, SLAParserMONEY:
		localctx = NewQuantityContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx

		p.SetState(521)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case SLAParserNUMBER:
			{
				p.SetState(515)
				p.Match(SLAParserNUMBER)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(517)
			p.GetErrorHandler().Sync(p)

			if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 66, p.GetParserRuleContext()) == 1 {
				{
					p.SetState(516)
					p.Match(SLAParserCURRENCY)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			} else if p.HasError() { // JIM
				goto errorExit
			}

		case SLAParserQUANTITY:
			{
				p.SetState(519)
				p.Match(SLAParserQUANTITY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case SLAParserMONEY:
			{
				p.SetState(520)
				p.Match(SLAParserMONEY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case SLAParserSTRING:
		localctx = NewTextContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(523)
			p.Match(SLAParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SLAParserT__82, SLAParserT__83:
		localctx = NewTruthContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(524)
			_la = p.GetTokenStream().LA(1)

			if !(_la == SLAParserT__82 || _la == SLAParserT__83) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case SLAParserT__0, SLAParserT__1, SLAParserT__3, SLAParserT__4, SLAParserT__8, SLAParserT__11, SLAParserT__12, SLAParserT__13, SLAParserT__14, SLAParserT__15, SLAParserT__16, SLAParserT__17, SLAParserT__19, SLAParserT__20, SLAParserT__21, SLAParserT__22, SLAParserT__24, SLAParserT__25, SLAParserT__26, SLAParserT__28, SLAParserT__31, SLAParserT__34, SLAParserT__35, SLAParserT__36, SLAParserT__37, SLAParserT__38, SLAParserT__39, SLAParserT__40, SLAParserT__41, SLAParserT__42, SLAParserT__43, SLAParserT__44, SLAParserT__45, SLAParserT__46, SLAParserT__47, SLAParserT__48, SLAParserT__49, SLAParserT__50, SLAParserT__51, SLAParserT__52, SLAParserT__53, SLAParserT__54, SLAParserT__55, SLAParserT__56, SLAParserT__57, SLAParserT__58, SLAParserT__59, SLAParserT__62, SLAParserT__63, SLAParserT__64, SLAParserT__65, SLAParserT__67, SLAParserT__68, SLAParserT__69, SLAParserT__70, SLAParserT__71, SLAParserT__72, SLAParserT__73, SLAParserT__74, SLAParserT__75, SLAParserT__76, SLAParserT__77, SLAParserT__78, SLAParserT__79, SLAParserT__80, SLAParserT__81, SLAParserPERCENTILE, SLAParserCURRENCY, SLAParserNAME:
		localctx = NewReferenceContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(525)
			p.Path()
		}
		p.SetState(541)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 70, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(526)

				var _m = p.Match(SLAParserT__5)

				localctx.(*ReferenceContext).open = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(535)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-6917529056649416074) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&267731175735287) != 0) {
				{
					p.SetState(527)
					p.expr(0)
				}
				p.SetState(532)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				for _la == SLAParserT__6 {
					{
						p.SetState(528)
						p.Match(SLAParserT__6)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}
					{
						p.SetState(529)
						p.expr(0)
					}

					p.SetState(534)
					p.GetErrorHandler().Sync(p)
					if p.HasError() {
						goto errorExit
					}
					_la = p.GetTokenStream().LA(1)
				}

			}
			{
				p.SetState(537)
				p.Match(SLAParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		} else if p.HasError() { // JIM
			goto errorExit
		} else if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 70, p.GetParserRuleContext()) == 2 {
			{
				p.SetState(538)
				p.Match(SLAParserT__84)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(539)
				p.Match(SLAParserSTRING)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(540)
				p.Match(SLAParserT__85)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case SLAParserT__5:
		localctx = NewGroupContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(543)
			p.Match(SLAParserT__5)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(544)
			p.expr(0)
		}
		{
			p.SetState(545)
			p.Match(SLAParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case SLAParserT__86, SLAParserT__87:
		localctx = NewUnaryContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(547)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*UnaryContext).operator = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == SLAParserT__86 || _la == SLAParserT__87) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*UnaryContext).operator = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(548)
			p.expr(11)
		}

	case SLAParserT__89:
		localctx = NewUnaryContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(549)

			var _m = p.Match(SLAParserT__89)

			localctx.(*UnaryContext).operator = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(550)
			p.expr(5)
		}

	case SLAParserT__27:
		localctx = NewIfContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(551)
			p.Match(SLAParserT__27)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(552)
			p.expr(0)
		}
		{
			p.SetState(553)
			p.Match(SLAParserT__99)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(554)
			p.expr(0)
		}
		{
			p.SetState(555)
			p.Match(SLAParserT__100)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(556)
			p.expr(1)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.GetParserRuleContext().SetStop(p.GetTokenStream().LT(-1))
	p.SetState(605)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 77, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			if p.GetParseListeners() != nil {
				p.TriggerExitRuleEvent()
			}
			_prevctx = localctx
			p.SetState(603)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 76, p.GetParserRuleContext()) {
			case 1:
				localctx = NewBinaryContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, SLAParserRULE_expr)
				p.SetState(560)

				if !(p.Precpred(p.GetParserRuleContext(), 10)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 10)", ""))
					goto errorExit
				}
				{
					p.SetState(561)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryContext).operator = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == SLAParserT__32 || _la == SLAParserT__33) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryContext).operator = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(562)
					p.expr(11)
				}

			case 2:
				localctx = NewBinaryContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, SLAParserRULE_expr)
				p.SetState(563)

				if !(p.Precpred(p.GetParserRuleContext(), 9)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 9)", ""))
					goto errorExit
				}
				{
					p.SetState(564)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryContext).operator = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == SLAParserT__86 || _la == SLAParserT__88) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryContext).operator = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(565)
					p.expr(10)
				}

			case 3:
				localctx = NewBinaryContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, SLAParserRULE_expr)
				p.SetState(566)

				if !(p.Precpred(p.GetParserRuleContext(), 7)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 7)", ""))
					goto errorExit
				}
				p.SetState(568)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				if _la == SLAParserT__89 {
					{
						p.SetState(567)

						var _m = p.Match(SLAParserT__89)

						localctx.(*BinaryContext).negated = _m
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}

				}
				{
					p.SetState(570)

					var _m = p.Match(SLAParserT__23)

					localctx.(*BinaryContext).operator = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(571)
					p.expr(8)
				}

			case 4:
				localctx = NewBinaryContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, SLAParserRULE_expr)
				p.SetState(572)

				if !(p.Precpred(p.GetParserRuleContext(), 6)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 6)", ""))
					goto errorExit
				}
				{
					p.SetState(573)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryContext).operator = _lt

					_la = p.GetTokenStream().LA(1)

					if !((int64((_la-61)) & ^0x3f) == 0 && ((int64(1)<<(_la-61))&16106127363) != 0) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryContext).operator = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(574)
					p.expr(7)
				}

			case 5:
				localctx = NewBinaryContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, SLAParserRULE_expr)
				p.SetState(575)

				if !(p.Precpred(p.GetParserRuleContext(), 4)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 4)", ""))
					goto errorExit
				}
				{
					p.SetState(576)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryContext).operator = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == SLAParserT__94 || _la == SLAParserT__95) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryContext).operator = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(577)
					p.expr(5)
				}

			case 6:
				localctx = NewBinaryContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, SLAParserRULE_expr)
				p.SetState(578)

				if !(p.Precpred(p.GetParserRuleContext(), 3)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 3)", ""))
					goto errorExit
				}
				{
					p.SetState(579)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryContext).operator = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == SLAParserT__96 || _la == SLAParserT__97) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryContext).operator = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(580)
					p.expr(4)
				}

			case 7:
				localctx = NewBinaryContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, SLAParserRULE_expr)
				p.SetState(581)

				if !(p.Precpred(p.GetParserRuleContext(), 2)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 2)", ""))
					goto errorExit
				}
				{
					p.SetState(582)

					var _m = p.Match(SLAParserT__98)

					localctx.(*BinaryContext).operator = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(583)
					p.expr(3)
				}

			case 8:
				localctx = NewInContext(p, NewExprContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, SLAParserRULE_expr)
				p.SetState(584)

				if !(p.Precpred(p.GetParserRuleContext(), 8)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 8)", ""))
					goto errorExit
				}
				p.SetState(586)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				if _la == SLAParserT__89 {
					{
						p.SetState(585)

						var _m = p.Match(SLAParserT__89)

						localctx.(*InContext).negated = _m
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}

				}
				{
					p.SetState(588)
					p.Match(SLAParserT__29)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(589)
					p.Match(SLAParserT__84)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(590)
					p.expr(0)
				}
				p.SetState(595)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 74, p.GetParserRuleContext())
				if p.HasError() {
					goto errorExit
				}
				for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
					if _alt == 1 {
						{
							p.SetState(591)
							p.Match(SLAParserT__6)
							if p.HasError() {
								// Recognition error - abort rule
								goto errorExit
							}
						}
						{
							p.SetState(592)
							p.expr(0)
						}

					}
					p.SetState(597)
					p.GetErrorHandler().Sync(p)
					if p.HasError() {
						goto errorExit
					}
					_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 74, p.GetParserRuleContext())
					if p.HasError() {
						goto errorExit
					}
				}
				p.SetState(599)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				if _la == SLAParserT__6 {
					{
						p.SetState(598)
						p.Match(SLAParserT__6)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}

				}
				{
					p.SetState(601)
					p.Match(SLAParserT__85)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case antlr.ATNInvalidAltNumber:
				goto errorExit
			}

		}
		p.SetState(607)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 77, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.UnrollRecursionContexts(_parentctx)
	return localctx
}

// INamesContext is an interface to support dynamic dispatch.
type INamesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext

	// IsNamesContext differentiates from other interfaces.
	IsNamesContext()
}

type NamesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNamesContext() *NamesContext {
	var p = new(NamesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_names
	return p
}

func InitEmptyNamesContext(p *NamesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_names
}

func (*NamesContext) IsNamesContext() {}

func NewNamesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NamesContext {
	var p = new(NamesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_names

	return p
}

func (s *NamesContext) GetParser() antlr.Parser { return s.parser }

func (s *NamesContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *NamesContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *NamesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NamesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SLAParser) Names() (localctx INamesContext) {
	localctx = NewNamesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, SLAParserRULE_names)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(608)
		p.Name()
	}
	p.SetState(613)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == SLAParserT__6 {
		{
			p.SetState(609)
			p.Match(SLAParserT__6)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(610)
			p.Name()
		}

		p.SetState(615)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// IPathContext is an interface to support dynamic dispatch.
type IPathContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext

	// IsPathContext differentiates from other interfaces.
	IsPathContext()
}

type PathContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPathContext() *PathContext {
	var p = new(PathContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_path
	return p
}

func InitEmptyPathContext(p *PathContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_path
}

func (*PathContext) IsPathContext() {}

func NewPathContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PathContext {
	var p = new(PathContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_path

	return p
}

func (s *PathContext) GetParser() antlr.Parser { return s.parser }

func (s *PathContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *PathContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *PathContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PathContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SLAParser) Path() (localctx IPathContext) {
	localctx = NewPathContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, SLAParserRULE_path)
	var _alt int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(616)
		p.Name()
	}
	p.SetState(621)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 79, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			{
				p.SetState(617)
				p.Match(SLAParserT__101)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(618)
				p.Name()
			}

		}
		p.SetState(623)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 79, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

// INameContext is an interface to support dynamic dispatch.
type INameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	CURRENCY() antlr.TerminalNode
	PERCENTILE() antlr.TerminalNode

	// IsNameContext differentiates from other interfaces.
	IsNameContext()
}

type NameContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNameContext() *NameContext {
	var p = new(NameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_name
	return p
}

func InitEmptyNameContext(p *NameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = SLAParserRULE_name
}

func (*NameContext) IsNameContext() {}

func NewNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NameContext {
	var p = new(NameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = SLAParserRULE_name

	return p
}

func (s *NameContext) GetParser() antlr.Parser { return s.parser }

func (s *NameContext) NAME() antlr.TerminalNode {
	return s.GetToken(SLAParserNAME, 0)
}

func (s *NameContext) CURRENCY() antlr.TerminalNode {
	return s.GetToken(SLAParserCURRENCY, 0)
}

func (s *NameContext) PERCENTILE() antlr.TerminalNode {
	return s.GetToken(SLAParserPERCENTILE, 0)
}

func (s *NameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *SLAParser) Name() (localctx INameContext) {
	localctx = NewNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, SLAParserRULE_name)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(624)
		_la = p.GetTokenStream().LA(1)

		if !(((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-6917529056917851594) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&3848291221495) != 0)) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}

	if false {
		goto errorExit
	}
errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
}

func (p *SLAParser) Sempred(localctx antlr.RuleContext, ruleIndex, predIndex int) bool {
	switch ruleIndex {
	case 16:
		var t *ExprContext = nil
		if localctx != nil {
			t = localctx.(*ExprContext)
		}
		return p.Expr_Sempred(t, predIndex)

	default:
		panic("No predicate with index: " + fmt.Sprint(ruleIndex))
	}
}

func (p *SLAParser) Expr_Sempred(localctx antlr.RuleContext, predIndex int) bool {
	switch predIndex {
	case 0:
		return p.Precpred(p.GetParserRuleContext(), 10)

	case 1:
		return p.Precpred(p.GetParserRuleContext(), 9)

	case 2:
		return p.Precpred(p.GetParserRuleContext(), 7)

	case 3:
		return p.Precpred(p.GetParserRuleContext(), 6)

	case 4:
		return p.Precpred(p.GetParserRuleContext(), 4)

	case 5:
		return p.Precpred(p.GetParserRuleContext(), 3)

	case 6:
		return p.Precpred(p.GetParserRuleContext(), 2)

	case 7:
		return p.Precpred(p.GetParserRuleContext(), 8)

	default:
		panic("No predicate with index: " + fmt.Sprint(predIndex))
	}
}
