package figure

import (
	"github.com/mazebook/mazebook/drawing"
	"github.com/mazebook/mazebook/maze"
)

// bandOfPicture is the depth of the strip that holds an end's arrow and picture, in pictures.
const bandOfPicture = 1.14

// pictureSide returns how large the start and finish pictures are in a box.
func (l Look) pictureSide(box drawing.Size) drawing.Length {
	side := min(max(0.068*span(box), 4.5), 20)
	if l.Young {
		side *= 1.3
	}
	return min(side, box.H/6, box.W/3)
}

// Room returns the part of a box that is left for the grid of a maze whose
// gaps face up and down, as they do at the corners.
func Room(box drawing.Size, look Look) drawing.Size {
	wall := look.thickest(box)
	return drawing.Size{W: max(box.W-wall, 0), H: max(box.H-wall-2*bandOfPicture*look.pictureSide(box), 0)}
}

// RoomForAnyEnds is Room for a maze whose gaps may also face left and right.
func RoomForAnyEnds(box drawing.Size, look Look) drawing.Size {
	room := Room(box, look)
	room.W = max(room.W-2*bandOfPicture*look.pictureSide(box), 0)
	return room
}

// BoxFor returns the least box in which a maze's corridors are so wide. For rings it is a fixed size.
func BoxFor(p Puzzle, corridor drawing.Length) drawing.Size {
	if p.Maze == nil {
		return drawing.Size{W: 170, H: 210}
	}
	cells, pitch := extentOf(p.Maze.Grid).size(), Pitch(corridor, p.Look)
	if width := ribbonWidth(p.Kind()); width > 0 {
		cells = ribbonExtent(p.Maze).size().times(maze.Pitch / width)
	}
	grid := drawing.Size{W: drawing.Length(cells.x) * pitch / maze.Pitch, H: drawing.Length(cells.y) * pitch / maze.Pitch}
	// The pictures grow with the box, so the box is found in a few rounds.
	box := drawing.Size{W: max(grid.W, 24), H: max(grid.H, 24)}
	for range 6 {
		room := Room(box, p.Look)
		if facesSideways(p.Maze) {
			room = RoomForAnyEnds(box, p.Look)
		}
		box = drawing.Size{W: max(box.W+grid.W-room.W, 24), H: max(box.H+grid.H-room.H, 24)}
	}
	return box
}

// facesSideways reports whether a maze has a gap in its left or right side.
func facesSideways(m *maze.Maze) bool {
	sideways := func(gap maze.Edge) bool {
		if gap == maze.NoEdge {
			return false
		}
		out := outward(m.Grid, gap)
		return out.x*out.x > 0.5
	}
	return sideways(m.Entrance) || sideways(m.Exit)
}

// A placed maze knows where its grid, arrows and pictures go.
type placed struct {
	Placement
	wall, rim drawing.Length // thicknesses
	ends      [2]end         // the start and the finish
}

// corridor returns the clear width between two walls.
func (p placed) corridor() drawing.Length { return p.pitch() - p.wall }

// rect returns where an extent lies on the page.
func (p Placement) rect(e extent) drawing.Rect {
	low, high := p.onPage(e.low), p.onPage(e.high)
	return drawing.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

// place makes a maze as large as it can be with its arrows and pictures inside a box, and centres the whole.
func place(box drawing.Rect, p Puzzle) placed {
	const rounds, tiny = 12, 1e-6
	grid, room := extentOf(p.Maze.Grid), Room(box.Size(), p.Look)
	cells := grid.size()
	var at placed
	at.Unit = max(min(room.W/drawing.Length(cells.x), room.H/drawing.Length(cells.y)), tiny)
	// Pictures grow into any height that the rows leave, and more so beside wide corridors.
	picture, spare := p.Look.pictureSide(box.Size()), room.H-drawing.Length(cells.y)*at.Unit
	picture = max(picture, min(max(0.9*at.pitch(), 1.25*picture), 1.7*picture, box.W/3, picture+spare/(2*bandOfPicture)))
	site := site{maze: p.Maze, look: p.Look, grid: grid}
	for round := 0; ; round++ {
		at.wall = p.Look.wallWidth(at.pitch(), box.Size())
		if p.Look.Walls == Blocks && p.Maze.Grid.Plan().Tiling != maze.Square {
			at.wall *= 0.75 // Doors on these grids can be narrower than their cells.
		}
		at.rim = at.wall
		if p.Maze.Grid.Plan().Mask != nil && p.Look.Walls != Blocks && p.Look.Walls != Rounded {
			at.rim = max(at.wall, min(at.wall+0.1*at.pitch()+0.3, 2.5*at.wall, p.Look.thickest(box.Size())))
		}
		if p.Look.View == Raised {
			at.rim = (1.2 + raisedRise) * at.wall // standing walls lean out over the rim
		}
		var whole extent
		at.ends, whole = site.arrange(at, picture, box.Size())
		over := whole.size().minus(cells).times(float64(at.Unit))
		fits := min((box.W-drawing.Length(over.x))/drawing.Length(cells.x), (box.H-drawing.Length(over.y))/drawing.Length(cells.y))
		if fits >= at.Unit*(1-tiny) || round == rounds {
			middle := whole.centre()
			at.Origin = box.Centre().Add(-drawing.Length(middle.x)*at.Unit, -drawing.Length(middle.y)*at.Unit)
			return at
		}
		// Later rounds give way a little more, so that the search ends.
		at.Unit = max(fits*(1-0.002*drawing.Length(round*round)), at.Unit/2)
	}
}
