// A walk over the graph that the handler sends. It knows only spots, moves and keyrings.

const distance = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, ay - by);

export class Walk {
  // Each step of the trail is {spot, held, move}: where it ends, with which keys, and by which move.
  constructor(board, spots = []) {
    this.board = board;
    this.earlier = [];
    this.trail = [{ spot: board.start, held: board.spots[board.start].gives ?? 0 }];
    for (const spot of spots.slice(1)) this.take(this.moves.find(({ to }) => to === spot));
  }

  get head() {
    return this.trail.at(-1);
  }

  get here() {
    return this.board.spots[this.head.spot];
  }

  get moves() {
    return this.here.moves;
  }

  get isDone() {
    return this.head.spot === this.board.finish;
  }

  // lacks returns the keys that a move needs and the player does not hold.
  lacks(move) {
    return (move.needs ?? 0) & ~this.head.held;
  }

  // take makes a move if it is allowed. Coming back to where the trail has been rubs the rest out.
  take(move) {
    if (!move || this.isDone) return false;
    this.refused = this.lacks(move);
    if (this.refused) return false;
    const step = { spot: move.to, held: this.head.held | this.board.spots[move.to].gives, move };
    const before = this.trail.findLastIndex(({ spot, held }) => spot === step.spot && held === step.held);
    this.trail = before < 0 ? [...this.trail, step] : this.trail.slice(0, before + 1);
    return true;
  }

  distanceTo(point, spot = this.head.spot) {
    return distance(this.board.spots[spot].at, point);
  }

  // approach moves for as long as it gets nearer to a point, so a wall in between stops it.
  // It may take two moves to do so, since a finger easily misses a small cell or cuts a corner.
  approach(point) {
    const level = (spot) => this.board.spots[spot].moves.filter(({ stair }) => !stair);
    const nearest = (ways) => ways.reduce((best, way) => (this.distanceTo(point, way.at(-1).to) < this.distanceTo(point, best?.at(-1).to) - 0.01 ? way : best), null);
    for (let way = []; way?.every((move) => this.take(move)); ) {
      const singles = level(this.head.spot).map((move) => [move]);
      const pairs = singles.flatMap(([move]) => level(move.to).map((next) => [move, next]));
      way = nearest([...singles, ...pairs.filter((pair) => !pair.some((move) => this.lacks(move)))]);
    }
  }

  // reach goes to a point by a stair, back along the trail, or straight on. If it cannot, it stays.
  reach(point) {
    const isAt = (spot) => this.distanceTo(point, spot) < 0.6 * this.board.pitch;
    if (this.isDone || isAt(this.head.spot) || this.take(this.moves.find(({ stair, to }) => stair && isAt(to)))) return;
    const from = this.trail;
    const passed = from.findLastIndex(({ spot, held }) => isAt(spot) && held === this.head.held);
    if (passed >= 0) this.trail = from.slice(0, passed + 1);
    else this.approach(point);
    if (this.distanceTo(point) > 1.2 * this.board.pitch) this.trail = from;
  }

  // remember makes an earlier trail the one that undo returns to.
  remember(trail) {
    if (trail.at(-1) !== this.head) this.earlier.push(trail);
  }

  undo() {
    this.trail = this.earlier.pop() ?? this.trail.slice(0, Math.max(this.trail.length - 1, 1));
  }
}
