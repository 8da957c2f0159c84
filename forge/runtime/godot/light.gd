@tool
class_name ForgeLight
extends Node2D
## A light that the game moves, such as a lantern. Put it anywhere under a [ForgeTown].
##
## It falls in the bands of baked lamplight and shows as the dark comes. It casts no shadow.

@export var color := Color(1.0, 0.8, 0.6)
@export_range(0, 256, 1, "or_greater", "suffix:px") var radius := 48.0
@export_range(0, 1) var energy := 1.0
