package solver

const pageLength = 1024

// pages is a list that grows without moving, for those that run to millions.
type pages[T node | waypoint] struct {
	all    []*[pageLength]T
	length int32
}

func (p *pages[T]) at(index int32) *T {
	return &p.all[uint32(index)/pageLength][uint32(index)%pageLength]
}

// add gives the item's index.
func (p *pages[T]) add(item *T) int32 {
	if p.length%pageLength == 0 {
		p.all = append(p.all, new([pageLength]T))
	}
	*p.at(p.length) = *item
	p.length++
	return p.length - 1
}
