extends CharacterBody2D
func _physics_process(_delta: float) -> void:
	velocity = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * 60
	$Walker.direction = velocity
	move_and_slide()
