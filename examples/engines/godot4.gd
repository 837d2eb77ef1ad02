# Godot 4.3 or later keeps `tilewise solve --lines` running beside the game.
#   godot --headless --script godot4.gd
extends SceneTree

var pipe: FileAccess


# Gives {"status", "body"}. It waits for the reply, so ask long questions from a Thread.
func ask(route: String, body: Dictionary) -> Dictionary:
	pipe.store_line(JSON.stringify({"route": route, "body": body}))
	return JSON.parse_string(pipe.get_line())


func _init() -> void:
	var process := OS.execute_with_pipe("tilewise", ["solve", "--lines"])
	pipe = process["stdio"]

	var best: Dictionary = ask("bomb/placement", {"grid": ["G..G", "#.#.", "G..B"]}).body.best
	print("A bomb at %d, %d kills %d." % [best.x, best.y, best.kills])
	var problem: Dictionary = ask("bomb/placement", {"grid": ["G.", ".?"]}).body
	print("Refused: %s at %s." % [problem.code, problem.pointer])

	OS.kill(process["pid"])
	quit()
