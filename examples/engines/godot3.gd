# Godot 3 cannot write to a running program, so each question starts `tilewise` on a file.
#   godot3-server --script godot3.gd
extends SceneTree


# Gives {"status", "body"}. It waits for the reply, so ask long questions from a Thread.
func ask(route: String, body: Dictionary) -> Dictionary:
	var path := ProjectSettings.globalize_path("user://tilewise.jsonl")
	var file := File.new()
	file.open(path, File.WRITE)
	file.store_line(to_json({"route": route, "body": body}))
	file.close()
	var output := []
	OS.execute("tilewise", ["solve", "--lines", path], true, output)
	return parse_json(output[0])


func _init() -> void:
	var best: Dictionary = ask("bomb/placement", {"grid": ["G..G", "#.#.", "G..B"]}).body.best
	print("A bomb at %d, %d kills %d." % [best.x, best.y, best.kills])
	var problem: Dictionary = ask("bomb/placement", {"grid": ["G.", ".?"]}).body
	print("Refused: %s at %s." % [problem.code, problem.pointer])
	quit()
