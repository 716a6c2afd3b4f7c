package solver

// entry is an item with its place in a queue. Ties go to the lower tie, then to the lower item.
type entry struct {
	rank      int64
	tie, item int32
}

func (e entry) before(other entry) bool {
	if e.rank != other.rank {
		return e.rank < other.rank
	}
	return e.tie < other.tie || e.tie == other.tie && e.item < other.item
}

// queue is a binary heap. Unlike container/heap, it does not allocate for each entry.
type queue []entry

func (q *queue) push(e entry) {
	*q = append(*q, e)
	heap := *q
	for i := len(heap) - 1; i > 0 && heap[i].before(heap[(i-1)/2]); i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
}

func (q *queue) pop() entry {
	heap := *q
	first, last := heap[0], len(heap)-1
	heap[0], heap = heap[last], heap[:last]
	*q = heap
	for i := 0; ; {
		child := 2*i + 1
		if child+1 < last && heap[child+1].before(heap[child]) {
			child++
		}
		if child >= last || !heap[child].before(heap[i]) {
			return first
		}
		heap[i], heap[child] = heap[child], heap[i]
		i = child
	}
}
