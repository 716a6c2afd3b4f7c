package look

func init() { looks["sign"] = look{paint: func(v View) { v.standing("sign") }} }
