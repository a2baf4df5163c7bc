package plan

// A Figure is one number about a node. Times are in seconds and sizes in bytes.
type Figure uint8

// The figures. Counts and times are totals over all loops and processes, and
// leave out the node's children, unless their comment says otherwise.
const (
	EstimatedRows Figure = iota // for one loop, as the planner printed it
	Width                       // of a row
	PlannerCost                 // the planner's total cost for one loop, children included
	StartupCost                 // the part of PlannerCost before the first row
	Loops                       // in a plan that did not run, 1 for the root of a hashed SubPlan
	ActualRows
	RemovedRows   // dropped by filters, join filters and rechecks
	TotalTime     // wall time, children included
	SelfTime      // wall time; over a plan these add up to the root's TotalTime
	Processes     // that ran the node side by side; 1 outside parallel sections
	BlocksHit     // shared and local
	BlocksRead    // shared and local
	BlocksWritten // shared and local
	TempBlocks    // read and written
	ReadTime      // of BlocksRead, summed over processes
	WriteTime     // of BlocksWritten, summed over processes
	TempTime      // of TempBlocks, summed over processes
	Spilled       // 1 if a sort, hash, aggregate or store of rows went to disk or a bitmap went lossy, else 0
	FigureCount
)

// Figures holds a node's numbers. One that the engine did not report is NaN.
type Figures [FigureCount]float64
